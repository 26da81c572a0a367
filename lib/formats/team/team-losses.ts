import { dequal } from "dequal";
import { type Member, makeMember, memberSchema } from "@/lib/team/member";
import { makeTeam, type Team, teamSchema } from "@/lib/team/team";
import type { Loss } from "../format";
import { type AnyFormatId, FORMAT_LABELS, TEAM_FORMAT_IDS } from "../format-id";
import { inferRoleType } from "./infer-role-type";
import { BRIEF_KEY, hasContract, keptBrief } from "./kept-brief";

const MAX_NAMED = 3;

export type TeamPart = Exclude<keyof Team, "members" | "language">;
export type MemberPart = keyof Member;

/**
 * `kept`: the files hold it, or the format reports on it itself.
 * `briefed`: it is written into the prompts, where nothing enforces it.
 */
export type Fate = "kept" | "briefed" | "lost";

/** A part that is not named is lost, so a new field can never go missing in silence. */
export interface Fates {
  format: AnyFormatId;
  team: Partial<Record<TeamPart, Fate>>;
  member: Partial<Record<MemberPart, Fate>>;
  /** Other formats whose keys under a member's `hosts` this one carries, or reports on itself. */
  carries?: readonly AnyFormatId[];
}

/** What `briefOf` says, for the formats that append it. */
export const BRIEFED = {
  team: { pattern: "briefed", workflows: "briefed", mission: "briefed" },
  member: {
    inputSchema: "briefed",
    outputSchema: "briefed",
    handoffs: "briefed",
    doneWhen: "briefed",
    escalations: "briefed",
    successCriteria: "briefed",
    failureModes: "briefed",
  },
} satisfies Omit<Fates, "format">;

/** For a member that is written as an agent, whose own format reports on its part. */
export const AGENT_FATES: Fates["member"] = {
  ...BRIEFED.member,
  id: "kept",
  role: "kept",
  description: "kept",
  tools: "kept",
  model: "kept",
  color: "kept",
  skills: "kept",
  bindings: "kept",
  computedOutputs: "kept",
  soul: "briefed",
  prompt: "kept",
};

export const TEAM_PARTS: Record<TeamPart, string> = {
  name: "the team's name",
  description: "the team's description",
  version: "a version",
  owner: "an owner",
  created: "the date of creation",
  updated: "the date of the last change",
  pattern: "the pattern",
  coordinator: "a coordinator",
  mission: "the mission",
  workflows: "workflows",
  policies: "limits on time, retries and concurrency",
  scaling: "scaling",
  resources: "shared resources",
  sharedContext: "the shared context",
  templating: "the choice of prompt templates",
  discovery: "the discovery answers",
  hosts: "other formats' keys",
  scenarios: "scenarios",
  behaviourCases: "behaviour cases",
};

export const MEMBER_PARTS: Record<MemberPart, string> = {
  id: "ids",
  role: "titles",
  roleType: "role types",
  description: "descriptions",
  library: "pins to library agents",
  tools: "limits on tools",
  model: "models",
  temperature: "temperatures",
  maxTokens: "limits on tokens",
  color: "colours",
  skills: "skills",
  bindings: "what members need from the catalog",
  computedOutputs: "computed outputs",
  inputSchema: "input schemas",
  outputSchema: "output schemas",
  triggers: "triggers",
  handoffs: "handoffs",
  doneWhen: "the conditions that end the work",
  escalations: "escalations",
  successCriteria: "success criteria",
  failureModes: "failure modes",
  rateLimits: "rate limits",
  monitoring: "monitoring",
  hosts: "other formats' keys",
  soul: "souls",
  prompt: "prompts",
};

/** One loss for each part that is set and not kept, naming the members that have it. */
export function lossesOf(team: Team, fates: Fates): Loss[] {
  const { format, carries = [] } = fates;
  const blankTeam = makeTeam();
  const blankMember = makeMember();

  const ofTeam = teamSchema.keyof().options.flatMap((part) => {
    if (part === "members" || part === "language") return [];
    const isSet =
      part === "hosts" ? hasOthersKeys(team, [format]) : !dequal(team[part], blankTeam[part]);
    return isSet ? reported(format, part, TEAM_PARTS[part], fates.team[part]) : [];
  });

  const ofMembers = memberSchema.keyof().options.flatMap((part) => {
    const affected = team.members.filter((member) => {
      if (part === "hosts") return hasOthersKeys(member, [format, ...carries]);
      if (part === "roleType" && isRoleTypeImplied(team, member)) return false;
      return !dequal(member[part], blankMember[part]);
    });
    if (affected.length === 0) return [];
    return reported(format, part, MEMBER_PARTS[part], fates.member[part]).map((loss) =>
      aboutMembers(affected, loss),
    );
  });
  return [...ofTeam, ...ofMembers, ...keptBriefLosses(team, format)];
}

/** The team's `coordinator`, or the member's own name, still says it. */
function isRoleTypeImplied({ coordinator }: Team, member: Member): boolean {
  return member.id === coordinator || member.roleType === inferRoleType(member, false);
}

/** A bundle that was imported may have its handoffs in words alone, in that bundle's own names. */
function keptBriefLosses(team: Team, to: AnyFormatId): Loss[] {
  return TEAM_FORMAT_IDS.filter((from) => from !== to).flatMap((from) => {
    const affected = team.members.filter(
      (member) => keptBrief(member, from) !== null && !hasContract(team, member),
    );
    if (affected.length === 0) return [];
    const message = `The handoffs and escalations that the ${FORMAT_LABELS[from]} files give only in words are not carried over. Enter them in the team, or convert from its source.`;
    return [aboutMembers(affected, { field: "brief", fate: "lost", message, widens: false })];
  });
}

/** Losses that members suffered one by one, each told once. */
export function mergeMemberLosses(all: readonly { id: string; losses: readonly Loss[] }[]): Loss[] {
  const groups = new Map<string, { loss: Loss; members: { id: string }[] }>();
  for (const { id, losses } of all) {
    for (const loss of losses) {
      const key = `${loss.field}\n${loss.message}`;
      groups.set(key, { loss, members: [...(groups.get(key)?.members ?? []), { id }] });
    }
  }
  return [...groups.values()].map(({ loss, members }) => aboutMembers(members, loss));
}

export function approximated(field: string, message: string): Loss {
  return { field, fate: "approximated", message, widens: false };
}

function aboutMembers(members: readonly { id: string }[], loss: Loss): Loss {
  // Who gains access is always told in full.
  const shown = loss.widens || members.length <= MAX_NAMED + 1 ? members.length : MAX_NAMED;
  const named = members.slice(0, shown).map(({ id }) => `\`${id}\``);
  const rest = members.length > shown ? ` and ${members.length - shown} more` : "";
  return { ...loss, message: `${loss.message} (${named.join(", ")}${rest})` };
}

function hasOthersKeys({ hosts }: Team | Member, own: readonly string[]): boolean {
  return Object.entries(hosts).some(
    ([id, keys]) => !own.includes(id) && Object.keys(keys).some((key) => key !== BRIEF_KEY),
  );
}

function reported(format: AnyFormatId, field: string, words: string, fate: Fate = "lost"): Loss[] {
  if (fate === "kept") return [];
  const cause = `${FORMAT_LABELS[format]} has no place for ${words}`;
  return fate === "briefed"
    ? [approximated(field, `${cause}, except as text in the prompts.`)]
    : [{ field, fate: "lost", message: `${cause}.`, widens: false }];
}
