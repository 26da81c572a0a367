import { code, listOf } from "@/lib/rules/wording";
import { knows } from "@/lib/ship/gateway/claim";
import type { Move } from "@/lib/ship/gateway/move";
import { isSamePart, pickParts } from "@/lib/ship/gateway/parts";
import type { AgentPlan } from "@/lib/ship/gateway/plan-agent";
import type { Claims } from "./claims";
import type { Gateway } from "./connect";
import { GatewayError, refusalIn } from "./gateway-error";
import { createAgent, deleteAgent } from "./methods";
import { readFiles, readSettings, textsOf } from "./read-agents";

/** A file system may round a file's time down by this much. */
const CLOCK_SLACK_MS = 2000;

/**
 * Creates each agent after saving its claim, so that no failure can leave one that is not known to
 * be Muster's. `begun` gets each move that may have taken effect, with the files that it would replace.
 */
export async function createAgents(
  gateway: Gateway,
  plans: readonly AgentPlan[],
  claims: Claims,
  begun: Map<string, Move>,
): Promise<void> {
  if (plans.length === 0) return;
  const { agents } = await readSettings(gateway);
  for (const { move, during } of plans) {
    const { agentId } = move;
    const isHalfMade = agents.has(agentId) && claims.all.get(agentId)?.isOurs;
    await claims.save(agentId, {
      ...during,
      makingSince: during.makingSince ?? gateway.connectedAt,
    });
    begun.set(agentId, { ...move, from: {} });
    if (isHalfMade) continue;
    try {
      await create(gateway, agentId);
    } catch (error) {
      // An outright refusal made nothing, so whatever has this id is someone else's.
      if (refusalIn(error)?.code === "INVALID_REQUEST") {
        begun.delete(agentId);
        await claims.amend(agentId, { isOurs: false });
      }
      throw error;
    }
  }

  const foreign: string[] = [];
  for (const { move } of plans)
    foreign.push(...(await adoptWorkspace(gateway, move, claims, begun)));
  if (foreign.length === 0) return;
  throw new GatewayError(
    "conflict",
    `The gateway already had ${listOf(foreign.map(code))}, in a workspace that it shows only once its agent exists.`,
    "Install again: the plan now shows those files, and asks before replacing them.",
  );
}

async function create(gateway: Gateway, agentId: string): Promise<void> {
  const given = await createAgent(gateway, agentId);
  if (given === agentId) return;
  await deleteAgent(gateway, given);
  throw new GatewayError(
    "unavailable",
    `The gateway called the new agent ${code(given)} instead of \`${agentId}\`.`,
    "Check that OpenClaw and Muster are both up to date.",
  );
}

/**
 * Notes what a new agent's workspace holds, and names the files that a person wrote. The gateway
 * keeps a folder that was there already, so those are the ones older than the agent.
 */
async function adoptWorkspace(
  gateway: Gateway,
  move: Move,
  claims: Claims,
  begun: Map<string, Move>,
): Promise<string[]> {
  const { agentId } = move;
  const claim = claims.all.get(agentId);
  if (!claim) return [];
  const files = await readFiles(gateway, agentId);
  const found = textsOf(files);
  const since = (claim.makingSince ?? 0) - CLOCK_SLACK_MS;
  const foreign = [...files]
    .filter(([, { text, changedAt }]) => text !== "" && changedAt && changedAt < since)
    .map(([name]) => name)
    .filter((name) => !knows(claim, found, name) && !isSamePart(claim.left, found, name));

  const left = { ...claim.left, ...pickParts(found, foreign) };
  const seeds = pickParts(
    found,
    Object.keys(found).filter((name) => !(name in left)),
  );
  const born = { ...seeds, name: agentId, "identity.name": agentId };
  await claims.amend(agentId, { makingSince: null, left, known: [...claim.known, born] });
  begun.set(agentId, { ...move, from: pickParts(found, Object.keys(left)) });
  return foreign.map((name) => `${agentId}/${name}`);
}
