import { type Actor, NOBODY } from "../actor/actor";

/** A guest or a token may have any name, a member's included, so it never stands alone. */
export function shownName({ id, kind, name }: Actor): string {
  if (kind === "token") return `${name} (token)`;
  return kind === "guest" && id !== NOBODY.id ? `${name} (guest)` : name;
}
