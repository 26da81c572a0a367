import { dequal } from "dequal";
import type { TeamContent } from "@/lib/formats/content";
import { readTeam } from "@/lib/formats/team/team-content";
import { seeAsHost } from "@/lib/hosts/see-as-host";
import type { Change } from "@/lib/release/gate";
import { code, listOf } from "@/lib/rules/wording";
import type { Member } from "@/lib/team/member";
import { agentOf } from "@/lib/team/member-agent";
import { type Consequence, consequence, shared } from "./consequence";
import { modelChanges, promptChanges, skillChanges } from "./field-changes";
import { type Hosted, hostChanges } from "./host-changes";
import { hostKeyChanges } from "./host-key-changes";
import { needChanges } from "./need-changes";
import type { TeamPair } from "./team-pair";

/** The parts of a member's contract whose changes no dry run shows. */
const TERMS = {
  roleType: "role type",
  inputSchema: "input schema",
  outputSchema: "output schema",
  triggers: "triggers",
  successCriteria: "success criteria",
  failureModes: "failure modes",
  temperature: "temperature",
  maxTokens: "token limit",
  rateLimits: "rate limits",
  monitoring: "monitoring",
} as const satisfies Partial<Record<keyof Member, string>>;

/** Each member's lines. Members to whom the same happens share one. */
export function memberChanges(
  { before, after }: Change<TeamContent>,
  { was, now }: TeamPair,
): Consequence[] {
  const sources = now.members.map((member, index) => {
    const oldIndex = was?.members.findIndex(({ id }) => id === member.id) ?? -1;
    const old = was?.members[oldIndex];
    const [from, to] = [old ? agentOf(old) : null, agentOf(member)];
    const hosted = before && old ? hostedAt(before.content, old, oldIndex) : null;
    const lines = [
      ...hostChanges(hosted, hostedAt(after.content, member, index)),
      ...hostKeyChanges(from?.hosts ?? null, to.hosts),
    ];
    if (old) {
      lines.push(...modelChanges(from, to), ...skillChanges(from, to), ...promptChanges(from, to));
      lines.push(...needChanges(old, member), ...termChanges(old, member));
    }
    return { name: code(member.id), lines };
  });
  return shared(sources).map(({ line, names }) => ({
    ...line,
    text: `${listOf(names)}: ${line.text.charAt(0).toLowerCase()}${line.text.slice(1)}`,
  }));
}

/** Claude Code reads a plugin's agents as they are written. Other formats are read by Muster alone. */
function hostedAt(content: TeamContent, { tools }: Member, index: number): Hosted {
  if (content.format !== "claude-plugin") return { meant: tools, view: null };
  const place = readTeam(content).locate(["members", index, "prompt"]);
  const file = content.files.find(({ path }) => path === place.file && path.endsWith(".md"));
  return { meant: tools, view: file ? seeAsHost("claude", file) : null };
}

function termChanges(was: Member, now: Member): Consequence[] {
  const old = new Map<string, unknown>(Object.entries(was));
  const fresh = new Map<string, unknown>(Object.entries(now));
  const changed = Object.entries(TERMS).flatMap(([key, words]) =>
    dequal(old.get(key), fresh.get(key)) ? [] : words,
  );
  if (changed.length === 0) return [];
  return [consequence("structure", "neutral", `Changes its ${listOf(changed)}`)];
}
