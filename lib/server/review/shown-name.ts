import type { Actor } from "../actor/actor";

/** Anyone can give any name at a link, so a guest's always says that it is one. */
export function shownName({ name, kind }: Pick<Actor, "name" | "kind">): string {
  return kind === "guest" ? `${name} (guest)` : name;
}
