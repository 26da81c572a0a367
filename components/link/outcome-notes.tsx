import type { ReactNode } from "react";
import { type DesignAddress, designPath } from "@/lib/design/design-kind";
import { Link } from "../ui/link";
import { Sentence } from "../ui/sentence";

interface Props {
  outcomes: readonly (DesignAddress & { notes: readonly string[] })[];
}

export function OutcomeNotes({ outcomes }: Props): ReactNode {
  return (
    <ul className="mt-1 flex flex-col gap-1 empty:hidden">
      {outcomes
        .filter(({ notes }) => notes.length > 0)
        .map(({ kind, slug, notes }) => (
          <li key={slug + notes.join()}>
            <Link href={designPath({ kind, slug })} className="font-medium underline">
              {slug}
            </Link>
            : <Sentence text={notes.join(" ")} />
          </li>
        ))}
    </ul>
  );
}
