import type { ReactNode } from "react";
import type { DesignPlan } from "@/lib/ship/plan";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Sentence } from "../ui/sentence";
import { ShortList } from "./short-list";

interface Props {
  designs: readonly DesignPlan[];
  onLeaveOut: (slugs: string[]) => void;
}

export function Refusals({ designs, onLeaveOut }: Props): ReactNode {
  const refusals = designs.flatMap(({ slug, refused }) => (refused ? [{ slug, refused }] : []));
  if (refusals.length === 0) return null;
  const leaveOut = refusals.length < designs.length && (
    <Button size="small" onClick={() => onLeaveOut(refusals.map(({ slug }) => slug))}>
      Leave {refusals.length === 1 ? "it" : `these ${refusals.length}`} out
    </Button>
  );
  return (
    <Callout tone="bad" action={leaveOut}>
      <ShortList label="Refused" items={refusals} first={3} className="flex flex-col gap-1">
        {({ slug, refused }) => (
          <li key={slug}>
            {designs.length > 1 && !refused.includes(slug) && (
              <span className="font-medium">{slug}: </span>
            )}
            <Sentence text={refused} />
          </li>
        )}
      </ShortList>
    </Callout>
  );
}
