import { clsx } from "clsx";
import { Popover } from "radix-ui";
import type { ReactNode } from "react";
import type { Person } from "@/lib/live/live-message";
import { TINTS } from "../ui/badge";

const FACES_SHOWN = 4;
const FACE = "grid size-6 shrink-0 place-items-center rounded-full font-semibold text-xs";

export function Faces({ people }: { people: readonly Person[] }): ReactNode {
  const more = people.length - FACES_SHOWN;
  return (
    <Popover.Root>
      <Popover.Trigger
        aria-label={`Also here: ${people.map(describe).join(", ")}`}
        className="flex shrink-0 items-center gap-0.5 rounded-full"
      >
        {people.slice(0, FACES_SHOWN).map((person) => (
          <Face key={person.id} person={person} />
        ))}
        {more > 0 && <span className={clsx(FACE, TINTS.neutral, "w-auto px-1.5")}>+{more}</span>}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label="Also here"
          align="end"
          sideOffset={6}
          collisionPadding={8}
          className="z-50 max-h-80 w-64 overflow-y-auto rounded-lg border border-edge bg-surface p-1 shadow-lg outline-none"
        >
          <ul>
            {people.map((person) => (
              <li key={person.id} className="flex items-center gap-2 px-2 py-1">
                <Face person={person} />
                <bdi className="min-w-0 flex-1 truncate font-medium">{person.name}</bdi>
                <span className="max-w-28 truncate text-muted text-xs">{person.where.label}</span>
              </li>
            ))}
          </ul>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

function Face({ person }: { person: Person }): ReactNode {
  const [initial = "?"] = person.name.trim();
  return (
    <span aria-hidden="true" title={describe(person)} className={clsx(FACE, TINTS.accent)}>
      {initial.toUpperCase()}
    </span>
  );
}

function describe({ name, where }: Person): string {
  return where.label ? `${name} in ${where.label}` : name;
}
