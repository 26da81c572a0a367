import type { Agent } from "@/lib/agent/agent";
import { readContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import { readTeam } from "@/lib/formats/team/team-content";
import type { Member } from "@/lib/team/member";

/** What a model needs in order to play an agent, or one member of a team. */
export type Part = Pick<Agent, "prompt" | "soul" | "tools" | "skills" | "bindings">;

export function partOf(member: Member): Part {
  return { ...member, skills: member.skills.map(({ id }) => id) };
}

export function partsOf(content: Content): Part[] {
  return content.kind === "agent"
    ? [readContent(content).agent]
    : readTeam(content).team.members.map(partOf);
}

/** The ids of the capabilities that it runs with. A binding that is not required is only advice. */
export function boundTo({ bindings, skills }: Part): string[] {
  const required = bindings.filter(({ required }) => required).map(({ id }) => id);
  return [...new Set([...required, ...skills.map((name) => `skill:${name}`)])];
}
