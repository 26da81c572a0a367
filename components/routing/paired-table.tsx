import { type ReactNode, useState } from "react";
import { isRight, type PairedCase, type RoutingReport } from "@/lib/routing/gates/report";
import { plural } from "@/lib/text/plural";
import { Badge, type Tint } from "../ui/badge";
import { Button } from "../ui/button";
import { Table } from "../ui/table";

/** In the order in which they are listed. */
const OUTCOMES: Record<PairedCase["outcome"], { label: string; tint: Tint }> = {
  regression: { label: "Regression", tint: "bad" },
  missed: { label: "Still wrong", tint: "warn" },
  fix: { label: "Fix", tint: "good" },
  kept: { label: "Still right", tint: "neutral" },
};
const ORDER = Object.keys(OUTCOMES);

interface Props {
  report: Pick<RoutingReport, "cases" | "pairing" | "name">;
  /** What a person can do about a case that is wrong, or on which the router was overruled. */
  remedies?: (paired: PairedCase) => ReactNode;
}

export function PairedTable({ report: { cases, pairing, name }, remedies }: Props): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const sorted = cases.toSorted((a, b) => ORDER.indexOf(a.outcome) - ORDER.indexOf(b.outcome));
  const isNews = ({ outcome, dispute }: PairedCase) => outcome !== "kept" || dispute !== null;
  const shown = showsAll ? sorted : sorted.filter(isNews);
  const quiet = cases.length - cases.filter(isNews).length;
  const sides = pairing === "first" ? ["Without it", "With it"] : ["Live", "This version"];
  return (
    <>
      {shown.length > 0 && (
        <Table
          stacks
          label="Paired evaluation"
          headings={["Result", "Prompt", ...sides]}
          rows={shown.map((paired) => [
            <Badge key="result" tint={OUTCOMES[paired.outcome].tint}>
              {OUTCOMES[paired.outcome].label}
            </Badge>,
            <div key="prompt" className="flex flex-col items-start gap-1">
              <p dir="auto" className="wrap-anywhere line-clamp-4">
                {paired.prompt}
              </p>
              <p className="text-muted">{describeWish(paired, name)}</p>
              {(!isRight(paired) || paired.dispute !== null) && remedies?.(paired)}
            </div>,
            <Taker key="before" name={paired.before} />,
            <Taker key="after" name={paired.after} words={paired.words} />,
          ])}
        />
      )}
      {quiet > 0 && (
        <div className="p-1.5 not-first:border-t">
          <Button tone="quiet" size="small" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Hide" : "Show"} {plural(quiet, "case that stays", "cases that stay")} right
          </Button>
        </div>
      )}
    </>
  );
}

function describeWish(
  { owner, shouldTrigger, excludedBy, dispute }: PairedCase,
  name: string,
): string {
  const who = owner === name ? "this agent" : owner;
  return [
    shouldTrigger ? `For ${who}.` : `Not for ${who}.`,
    excludedBy && `It excludes “${excludedBy}”.`,
    dispute && `The router is wrong here: ${dispute}`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function Taker({ name, words = [] }: { name: string | null; words?: string[] }): ReactNode {
  if (name === null) return <span className="block min-w-16 text-muted">Nobody</span>;
  return (
    <>
      <span className="block w-max max-w-40 font-medium">{name}</span>
      {words.length > 0 && (
        <span className="block text-muted">on {words.slice(0, 3).join(", ")}</span>
      )}
    </>
  );
}
