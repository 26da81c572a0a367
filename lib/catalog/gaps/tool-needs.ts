import type { Agent } from "@/lib/agent/agent";
import { readContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import { readTeam } from "@/lib/formats/team/team-content";
import type { Member } from "@/lib/team/member";

/** The three fields that must agree for a tool to be of use. */
export type Wiring = Pick<Agent, "tools" | "bindings" | "computedOutputs">;

/** All that one agent or member asks of the catalog. */
export type ToolNeeds = Wiring & Pick<Agent, "skills" | "prompt">;

export function needsOfMember(member: Member): ToolNeeds {
  return { ...member, skills: member.skills.map(({ id }) => id) };
}

export function toolNeedsIn(content: Content): { member: string | null; needs: ToolNeeds }[] {
  if (content.kind === "agent") return [{ member: null, needs: readContent(content).agent }];
  const { members } = readTeam(content).team;
  return members.map((member) => ({ member: member.id, needs: needsOfMember(member) }));
}
