import type { ReactNode } from "react";
import { type Expectation, OUTCOME_MEANINGS, type Outcome } from "@/lib/team/scenario";
import { Badge, type Tint } from "../../ui/badge";

const TINTS: Record<Outcome, Tint> = {
  completed: "neutral",
  escalated: "accent",
  waiting: "neutral",
  unrouted: "bad",
  looped: "bad",
  aborted: "warn",
  denied: "bad",
};

/** Where the work went, who was called in, and how it ended. */
export function RouteLine({ route, escalations, outcome }: Expectation): ReactNode {
  return (
    <span className="block text-muted text-xs/5">
      <span className="wrap-anywhere mr-1.5">
        {route.join(" → ")}
        {escalations.length > 0 && `, calling in ${escalations.join(", ")}`}
      </span>
      <span title={OUTCOME_MEANINGS[outcome]}>
        <Badge tint={TINTS[outcome]}>{outcome}</Badge>
      </span>
    </span>
  );
}
