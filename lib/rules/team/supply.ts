import type { Member } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import { type DeclaredFields, declaredIn } from "./declared-fields";
import { routesOf } from "./graph";

/** Fields that one member adds to the data, or is known to have been given. */
export interface Supply {
  member: Member;
  fields: DeclaredFields;
}

/**
 * What the data may hold once these members have worked, the latest first. Only the conditions
 * know which route is taken, so a field counts if any route supplies it.
 */
export function suppliesAfter(team: Team, ...ids: string[]): Supply[] {
  const byId = new Map(team.members.map((member) => [member.id, member]));
  const members = [...routesOf(team).before(...ids)].flatMap((id) => byId.get(id) ?? []);
  return (["outputSchema", "inputSchema"] as const).flatMap((key) =>
    members.map((member) => ({ member, fields: declaredIn(member[key]) })),
  );
}
