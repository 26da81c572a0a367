import { createContext, type ReactNode, use } from "react";
import type { Person } from "@/lib/live/live-message";

const NAMES_SHOWN = 2;

/** Everyone else who has the open design open. */
export const PeopleHere = createContext<readonly Person[]>([]);

/** Who else has their cursor in a field. It takes no room, so the form does not shift. */
export function FieldPresence({ name }: { name: string }): ReactNode {
  const names = use(PeopleHere).flatMap((person) =>
    person.where.field === name ? person.name : [],
  );
  if (names.length === 0) return null;
  const more = names.length > NAMES_SHOWN ? ` +${names.length - NAMES_SHOWN}` : "";
  return (
    <span className="absolute top-px right-0 flex max-w-1/2 items-center gap-1.5 bg-surface pl-2 text-accent text-xs">
      <span className="size-1.5 shrink-0 rounded-full bg-accent" />
      <span className="sr-only">Also in this field: </span>
      <bdi className="truncate">{names.slice(0, NAMES_SHOWN).join(", ") + more}</bdi>
    </span>
  );
}
