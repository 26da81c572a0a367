import type { Move } from "@/lib/ship/gateway/move";
import {
  entryWith,
  FILE_NAMES,
  isFile,
  isSameButForName,
  isSamePart,
  type Parts,
  pickParts,
  textOfPart,
} from "@/lib/ship/gateway/parts";
import { sha256 } from "../sha256";
import type { Gateway } from "./connect";
import { GatewayError, type Refusal } from "./gateway-error";
import { patchConfig, renameAgent, setFile } from "./methods";
import { readFiles, readSettings, textsOf } from "./read-agents";
import { retrying } from "./retry";

/** Brings agents that exist to each move's `to`, and reads that back. */
export async function writeAgents(gateway: Gateway, all: readonly Move[]): Promise<void> {
  const moves = all.filter(({ to }) => Object.keys(to).length > 0);
  if (moves.length === 0) return;
  // Renaming rewrites IDENTITY.md, so it comes before the files.
  for (const { agentId, from, to } of moves) {
    const name = textOfPart(to, "name");
    if (name !== null && name !== from.name) await renameAgent(gateway, agentId, name);
  }
  for (const move of moves) await writeFiles(gateway, move);
  await retrying(isStale, () => writeSettings(gateway, moves));
  await verify(gateway, moves);
}

async function writeFiles(gateway: Gateway, move: Move): Promise<void> {
  const { agentId, to } = move;
  const files = await readFiles(gateway, agentId);
  for (const name of pendingIn(move, textsOf(files), FILE_NAMES)) {
    const content = textOfPart(to, name) ?? "";
    await setFile(gateway, { agentId, name, content, expectedHash: files.get(name)?.hash });
  }
}

/** One patch for all of them: a gateway takes only 30 a minute. */
async function writeSettings(gateway: Gateway, moves: readonly Move[]): Promise<void> {
  const { hash, agents } = await readSettings(gateway);
  const entries: Parts = {};
  const replacePaths: string[] = [];
  for (const move of moves) {
    const present = agents.get(move.agentId) ?? {};
    const keys = pendingIn(move, present, settingsOf(move));
    if (keys.length > 0) entries[move.agentId] = entryWith(pickParts(move.to, keys));
    // Without its path here, a list may grow but not shrink.
    const lists = keys.filter((key) => Array.isArray(present[key]));
    replacePaths.push(...lists.map((key) => `agents.entries.${move.agentId}.${key}`));
  }
  if (Object.keys(entries).length === 0) return;
  await patchConfig(gateway, hash, { patch: { agents: { entries } }, replacePaths });
}

/** The parts that are still to be written. It stops at one that is not as the plan saw it. */
function pendingIn({ agentId, from, to }: Move, present: Parts, keys: readonly string[]): string[] {
  const pending = keys.filter((key) => key in to && !isSamePart(present, to, key));
  const renamed = { "identity.name": to.name ?? null };
  const isExpected = (key: string) =>
    [from, to, renamed].some((parts) => key in parts && isSameButForName(present, parts, key));
  const changed = pending.find((key) => key in from && !isExpected(key));
  if (!changed) return pending;
  throw new GatewayError(
    "conflict",
    `Someone changed \`${changed}\` of \`${agentId}\` while Muster was at work.`,
    "Look at a new plan and try again.",
  );
}

async function verify(gateway: Gateway, moves: readonly Move[]): Promise<void> {
  const { agents } = await readSettings(gateway);
  for (const move of moves) {
    const { agentId, to } = move;
    const files = await readFiles(gateway, agentId);
    const hashIn = (name: string) => files.get(name)?.hash ?? sha256(files.get(name)?.text ?? "");
    const wrong =
      FILE_NAMES.find(
        (name) => name in to && hashIn(name) !== sha256(textOfPart(to, name) ?? ""),
      ) ?? settingsOf(move).find((key) => !isSamePart(agents.get(agentId) ?? null, to, key));
    if (!wrong) continue;
    throw new GatewayError(
      "unavailable",
      `\`${wrong}\` of \`${agentId}\` does not read back as it was written.`,
      "See the gateway's log with `openclaw logs`, then try again.",
    );
  }
}

function settingsOf({ to }: Move): string[] {
  return Object.keys(to).filter((key) => !isFile(key));
}

function isStale({ message }: Refusal): boolean {
  return /config (?:has )?changed|stale|base ?hash/i.test(message);
}
