import { plural } from "@/lib/text/plural";
import { quote } from "../entry";
import type { Signal } from "../extraction";
import { isSameRole, type Role } from "../named-role";
import { groupBy, tally } from "../tally";
import type { Work } from "../work";
import { codes, firstFew, signal } from "./signal";

const WORDINGS_TRIED = 20;

/** The role that most of a cluster's notes name, and the notes that do. */
export function reflections(members: readonly Work[]): { signal: Signal; role: Role | null } {
  const notes = members.filter(({ gapNote }) => gapNote !== null);
  const roles = notes.flatMap(({ role }) => role ?? []);
  const [best] = [...groupBy(roles, ({ key }) => key.join()).values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, WORDINGS_TRIED)
    .flatMap(([role]) => role ?? [])
    .map((wanted) => notes.filter(({ role }) => role && isSameRole(role, wanted)))
    .map(agreeing)
    .sort((a, b) => b.length - a.length);

  const naming = best ?? [];
  const name = tally(naming.map(({ role }) => role?.name))[0]?.[0];
  const role = roles.find((candidate) => candidate.name === name) ?? null;
  const others = notes.length - naming.length;
  const evidence = [
    role ? `The role: ${codes([role.name])}.` : "No reflection or gap note names a role for this.",
    ...firstFew(naming, ({ task, gapNote }) =>
      task ? `${codes([task])}: ${quote(gapNote ?? "")}` : quote(gapNote ?? ""),
    ),
    others > 0 && `Not counted: ${plural(others, "note")} naming another role, or none.`,
  ];
  return { signal: signal("reflections", naming.length, evidence), role };
}

/** A vague "data specialist" agrees with a data scientist or a data engineer, but not with both. */
function agreeing(notes: readonly Work[]): Work[] {
  const roles = notes.flatMap(({ role }) => role ?? []);
  const fullest = roles.reduce((most, { key }) => Math.max(most, key.length), 0);
  const full = roles.filter(({ key }) => key.length >= Math.min(fullest, 2));
  const key = tally(full.map((role) => role.key.join()))[0]?.[0];
  const wanted = full.find((role) => role.key.join() === key);
  return notes.filter(({ role }) => role && wanted && isSameRole(role, wanted));
}
