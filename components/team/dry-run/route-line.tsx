import type { ReactNode } from "react";
import { routeInWords } from "@/lib/team/dry-run/route-in-words";
import type { Run } from "@/lib/team/dry-run/run";
import { OUTCOME_MEANINGS, type Outcome } from "@/lib/team/scenario";
import type { Team } from "@/lib/team/team";
import { targetInWords, titleOf } from "@/lib/team/titles";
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
export function RouteLine({ team, run }: { team: Team; run: Run }): ReactNode {
  const { called, outcome } = run;
  return (
    <span className="block text-muted text-xs/5">
      <span className="wrap-anywhere mr-1.5">
        {routeInWords(run, (id) => titleOf(team, id))}
        {called.length > 0 && `, calling in ${called.map(targetInWords).join(", ")}`}
      </span>
      <span title={OUTCOME_MEANINGS[outcome]}>
        <Badge tint={TINTS[outcome]}>{outcome}</Badge>
      </span>
    </span>
  );
}
