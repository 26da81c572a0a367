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

interface Known {
  byId: Map<string, { output: Supply; input: Supply }>;
  after: Map<string, readonly Supply[]>;
}

const cache = new WeakMap<Team, Known>();

/**
 * What the data may hold once these members have worked, the latest first. Only the conditions
 * know which route is taken, so a field counts if any route supplies it.
 */
export function suppliesAfter(team: Team, ...ids: string[]): readonly Supply[] {
  const { byId, after } = cache.get(team) ?? remember(team);
  const key = JSON.stringify([...new Set(ids)]);
  const known = after.get(key);
  if (known) return known;
  const earlier = Array.from(routesOf(team).before(...ids), (id) => byId.get(id)).filter(
    (supplies) => supplies !== undefined,
  );
  const supplies = earlier.map(({ output }) => output).concat(earlier.map(({ input }) => input));
  after.set(key, supplies);
  return supplies;
}

function remember(team: Team): Known {
  const byId = new Map(team.members.map((member) => [member.id, own(member)]));
  const known = { byId, after: new Map() };
  cache.set(team, known);
  return known;
}

function own(member: Member): { output: Supply; input: Supply } {
  return {
    output: { member, fields: declaredIn(member.outputSchema), isOutput: true },
    input: { member, fields: declaredIn(member.inputSchema), isOutput: false },
  };
}
