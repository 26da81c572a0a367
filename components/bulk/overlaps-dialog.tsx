import { useInfiniteQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import {
  proposeResolution,
  type Resolution,
  resolveAll,
  type WeighedPair,
} from "@/lib/routing/map/resolution";
import { plural } from "@/lib/text/plural";
import { useArchive } from "../design/use-archive";
import { useStartJob } from "../job/use-start-job";
import { Button } from "../ui/button";
import { Callout } from "../ui/callout";
import { Dialog } from "../ui/dialog";
import { startEditsAction } from "./actions";
import { PairChoice } from "./pair-choice";
import { type PairFilter, weighedPairsQuery } from "./queries";
import { ReviewFooter } from "./review-footer";

interface Props {
  filter: PairFilter;
  onClose: () => void;
}

const keyOf = ({ sides: [a, b] }: WeighedPair): string => `${a.slug} ${b.slug}`;

export function OverlapsDialog({ filter, onClose }: Props): ReactNode {
  const weighed = useInfiniteQuery(weighedPairsQuery(filter));
  const [changed, setChanged] = useState<Record<string, Resolution>>({});
  const start = useStartJob(startEditsAction);
  const { archive } = useArchive();
  const pairs = (weighed.data?.pages.flatMap((page) => page.pairs) ?? []).map((pair) => ({
    ...pair,
    chosen: changed[keyOf(pair)] ?? proposeResolution(pair),
  }));
  const { archived, edits } = resolveAll(pairs);
  const clauses = edits.flatMap(({ edit }) => edit.clauses).length;
  const steps = [
    archived.length > 0 && `archive ${plural(archived.length, "agent")}`,
    clauses > 0 && `add ${plural(clauses, "clause")}`,
  ].filter(Boolean);

  function apply(): void {
    if (archived.length > 0) archive(archived);
    if (edits.length > 0) start.mutate({ edits });
    else onClose();
  }

  return (
    <Dialog
      wide
      title="Resolve overlaps"
      description="A duplicate is archived at once. A clause goes into a draft, to be evaluated and published. Both can be undone."
      onClose={onClose}
    >
      {weighed.error && <Callout tone="bad">{weighed.error.message}</Callout>}
      {weighed.isPending && <p className="text-muted">Trying each clause…</p>}
      <ul aria-label="Pairs" className="divide-y rounded-lg border empty:hidden">
        {pairs.map((pair) => (
          <PairChoice
            key={keyOf(pair)}
            {...pair}
            archived={archived}
            onChange={(chosen) => setChanged({ ...changed, [keyOf(pair)]: chosen })}
          />
        ))}
      </ul>
      {weighed.data && (
        <ReviewFooter
          note={`${pairs.length} of ${plural(weighed.data.pages[0]?.total ?? 0, "pair")}: ${steps.join(" and ") || "nothing to do"}.`}
        >
          {weighed.hasNextPage && (
            <Button busy={weighed.isFetchingNextPage} onClick={() => weighed.fetchNextPage()}>
              Show more pairs
            </Button>
          )}
          <Button
            tone="primary"
            busy={start.isPending}
            disabled={steps.length === 0}
            onClick={apply}
          >
            Apply
          </Button>
        </ReviewFooter>
      )}
    </Dialog>
  );
}
