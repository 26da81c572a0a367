import { z } from "zod";
import { type Agent, agentSchema, blankAgent } from "@/lib/agent/agent";
import type { Member } from "@/lib/team/member";
import { agentOf } from "@/lib/team/member-agent";
import { findMember, teamSchema } from "@/lib/team/team";

/** What the model writes for. It comes from the browser, as it may be unsaved or not stored at all. */
export const subjectSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("agent"), agent: agentSchema }),
  /** The member's id, or null for the team as a whole. */
  z.object({ kind: z.literal("team"), team: teamSchema, member: z.string().nullable() }),
]);
export type Subject = z.infer<typeof subjectSchema>;

export function memberIn(subject: Subject): Member | undefined {
  return subject.kind === "team" ? findMember(subject.team, subject.member) : undefined;
}

/** A whole team reads as one agent, whose prompt is its mission. */
export function agentIn(subject: Subject): Agent {
  if (subject.kind === "agent") return subject.agent;
  const member = memberIn(subject);
  const { name, description, mission } = subject.team;
  return member ? agentOf(member) : { ...blankAgent(), name, description, prompt: mission };
}

/** What the person typed in a guided flow, which the composer may not have been able to speak. */
export function ownWordsIn(subject: Subject): string {
  if (subject.kind === "agent") return subject.agent.answers?.job ?? "";
  const { process = "", steps = [] } = subject.team.discovery ?? {};
  return [process, ...steps.map(({ does }) => does)].join("\n").trim();
}
