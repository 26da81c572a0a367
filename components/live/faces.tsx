import { clsx } from "clsx";
import { type CSSProperties, type ReactNode, useId, useState } from "react";
import type { Person } from "@/lib/live/live-message";
import { TINTS } from "../ui/badge";

const FACES_SHOWN = 4;
const LIST = { width: 256, gap: 8 };
const FACE = "grid size-6 shrink-0 place-items-center rounded-full font-semibold text-xs";

/** The list is the browser's own popover. A library's would add 25 KB to each page with company. */
export function Faces({ people }: { people: readonly Person[] }): ReactNode {
  const id = useId();
  const [place, setPlace] = useState<CSSProperties>();
  const more = people.length - FACES_SHOWN;
  return (
    <>
      <button
        type="button"
        popoverTarget={id}
        onClick={({ currentTarget }) => setPlace(below(currentTarget))}
        aria-label={`Also here: ${people.map(describe).join(", ")}`}
        className="flex shrink-0 items-center gap-0.5 rounded-full"
      >
        {people.slice(0, FACES_SHOWN).map((person) => (
          <Face key={person.id} person={person} />
        ))}
        {more > 0 && <span className={clsx(FACE, TINTS.neutral, "w-auto px-1.5")}>+{more}</span>}
      </button>
      <div
        id={id}
        popover="auto"
        style={place}
        role="dialog"
        aria-label="Also here"
        className="inset-auto max-h-80 overflow-y-auto rounded-lg border border-edge bg-surface p-1 text-ink shadow-lg"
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
      </div>
    </>
  );
}

function below(button: Element): CSSProperties {
  const { bottom, right } = button.getBoundingClientRect();
  return {
    top: bottom + LIST.gap,
    left: Math.max(LIST.gap, right - LIST.width),
    width: LIST.width,
  };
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
