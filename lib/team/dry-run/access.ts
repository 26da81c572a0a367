import { isRecord, type JsonRecord } from "@/lib/formats/json";
import { mergeData, valueAt } from "../conditions/data-paths";
import type { Member } from "../member";
import type { Team } from "../team";
import type { PERMISSIONS } from "../vocabulary";

export type Permission = (typeof PERMISSIONS)[number];

/** A member's use of shared data. `place` is a field's path, or a step's input or output. */
export interface Use {
  permission: Permission;
  place: string;
}

const CONTEXT_ROOTS = ["context", "shared_context"];
const EVERYONE = ["*", "all"];

function isWithin(place: string, root: string): boolean {
  return place === root || place.startsWith(`${root}.`);
}

export function isInContext(place: string): boolean {
  return CONTEXT_ROOTS.some((root) => isWithin(place, root));
}

function covers(team: Team, grantee: string, member: Member): boolean {
  const roles = member.id === team.coordinator ? ["coordinator"] : [];
  return (
    grantee === member.id ||
    EVERYONE.includes(grantee) ||
    [member.roleType, ...roles].some((role) => grantee === role || grantee === `${role}s`)
  );
}

function mayUseContext(team: Team, member: Member, permission: Permission): boolean {
  const grants = team.sharedContext?.access ?? [];
  return (
    grants.length === 0 ||
    grants.some(
      (grant) => covers(team, grant.member, member) && grant.permissions.includes(permission),
    )
  );
}

/** Null when the place is neither the shared context nor a data store. */
export function mayUse(team: Team, member: Member, { permission, place }: Use): boolean | null {
  if (isInContext(place)) return mayUseContext(team, member, permission);
  const store = team.resources.dataStores.find(({ name }) => name !== "" && isWithin(place, name));
  if (!store) return null;
  return store.access.length === 0 || store.access.some((name) => covers(team, name, member));
}

/** A message's data and context. The context goes only to a member that may read it. */
export function splitContext(
  team: Team,
  receiver: Member | undefined,
  all: JsonRecord,
): { data: JsonRecord; context: JsonRecord } {
  const roots = CONTEXT_ROOTS.filter((root) => Object.hasOwn(all, root));
  if (roots.length === 0) return { data: all, context: {} };
  const shown = receiver && mayUseContext(team, receiver, "read") ? roots : [];
  return {
    data: Object.fromEntries(Object.entries(all).filter(([key]) => !roots.includes(key))),
    context: shown.reduce<JsonRecord>((whole, root) => {
      const part = valueAt(all, root) ?? null;
      return mergeData(whole, isRecord(part) ? part : { [root]: part });
    }, {}),
  };
}
