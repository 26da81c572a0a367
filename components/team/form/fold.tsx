import { ChevronRight } from "lucide-react";
import { type ReactNode, use, useState } from "react";
import { FieldAnnotations } from "../../fields/field";
import { FindingCounts } from "../../findings/finding-counts";
import { isWithin } from "../parts";

interface Props {
  title: ReactNode;
  /** What it holds, in a few words. */
  gist?: string;
  /** The parts inside. It counts their findings, and opens when one of them is sought. */
  holds: readonly { name: string }[];
  startsOpen?: boolean;
  children: ReactNode;
}

/** Fields that are folded away, and not rendered until they are wanted. */
export function Fold({ title, gist, holds, startsOpen = false, children }: Props): ReactNode {
  const { notes, sought } = use(FieldAnnotations);
  const [opened, setOpened] = useState(startsOpen);
  const isInside = (field?: string | null) => holds.some(({ name }) => isWithin(field, name));
  if (!opened && isInside(sought)) setOpened(true);
  const count = (level: string) =>
    notes.filter(({ field, severity }) => severity === level && isInside(field)).length;
  return (
    <div className="border-t">
      <button
        type="button"
        aria-expanded={opened}
        onClick={() => setOpened(!opened)}
        className="group flex min-h-10 w-full items-center gap-2 text-left"
      >
        <ChevronRight className="text-muted transition-transform group-aria-expanded:rotate-90" />
        <span className="flex items-center gap-2 font-semibold">{title}</span>
        <span className="min-w-0 flex-1 truncate text-muted text-xs">{gist}</span>
        <FindingCounts errors={count("error")} warnings={count("warning")} />
      </button>
      {opened && <div className="flex flex-col gap-5 pt-1 pb-6">{children}</div>}
    </div>
  );
}
