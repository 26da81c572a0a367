import type { Member } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import { type DeclaredFields, declaredIn } from "./declared-fields";
import { routesOf } from "./graph";

/** Fields that one member adds to the data, or is known to have been given. */
export interface Supply {
  member: Member;
  fields: DeclaredFields;
  isOutput: boolean;
}

const known = new WeakMap<Team, Map<string, { output: Supply; input: Supply }>>();

/**
 * What the data may hold once these members have worked, the latest first. Only the conditions
 * know which route is taken, so a field counts if any route supplies it.
 */
export function suppliesAfter(team: Team, ...ids: string[]): Supply[] {
  const byId = known.get(team) ?? new Map(team.members.map((member) => [member.id, own(member)]));
  known.set(team, byId);
  const earlier = Array.from(routesOf(team).before(...ids), (id) => byId.get(id)).filter(
    (supplies) => supplies !== undefined,
  );
  return [...earlier.map(({ output }) => output), ...earlier.map(({ input }) => input)];
}

function own(member: Member): { output: Supply; input: Supply } {
  return {
    output: { member, fields: declaredIn(member.outputSchema), isOutput: true },
    input: { member, fields: declaredIn(member.inputSchema), isOutput: false },
  };
}
