import { type Actor, NOBODY } from "../actor/actor";

/** A guest may give any name, a member's included, so it never stands alone. */
export function shownName({ id, kind, name }: Actor): string {
  return kind === "guest" && id !== NOBODY.id ? `${name} (guest)` : name;
}
