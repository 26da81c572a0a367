import type { ReactNode } from "react";
import { type Expectation, OUTCOME_MEANINGS, type Outcome } from "@/lib/team/scenario";
import type { Team } from "@/lib/team/team";
import { personInWords, titleOf } from "@/lib/team/titles";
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
export function RouteLine({ team, run }: { team: Team; run: Expectation }): ReactNode {
  const { route, escalations, outcome } = run;
  return (
    <span className="block text-muted text-xs/5">
      <span className="wrap-anywhere mr-1.5">
        {route.map((id) => titleOf(team, id)).join(" → ")}
        {escalations.length > 0 && `, calling in ${escalations.map(personInWords).join(", ")}`}
      </span>
      <span title={OUTCOME_MEANINGS[outcome]}>
        <Badge tint={TINTS[outcome]}>{outcome}</Badge>
      </span>
    </span>
  );
}
