import {
  all,
  atom,
  type Box,
  type Formula,
  formulaOfBox,
  maskWhere,
  negate,
  settleJudgements,
  some,
  variablesIn,
} from "./formula";
import { type Region, regionOf, stretchesOf } from "./region";
import { freshBudget, search, widen } from "./search";
import type { Space } from "./space";

export interface Gap extends Region {
  /**
   * `certain`: nothing takes these values. `other-text`: nothing takes text that no condition
   * names, which may never come. `judgement`: only plain words could take them.
   */
  kind: "certain" | "other-text" | "judgement";
}

export interface Gaps {
  gaps: Gap[];
  /** False when there were too many combinations to go through, so that gaps may be hidden. */
  isComplete: boolean;
}

export const NO_GAPS: Gaps = { gaps: [], isComplete: true };

/** Mending the first few usually closes the rest. */
const MAX_REGIONS = 4;

/** The inputs that neither a route nor an escalation takes, the gravest first. */
export function findGaps(
  routes: readonly Formula[],
  escalations: readonly Formula[],
  space: Space,
): Gaps {
  const routed = some(routes);
  if (routed === true) return NO_GAPS;
  // An escalation in plain words is for exceptions, and no place for ordinary work to go.
  const escalated = settleJudgements(some(escalations), false);
  const left = (taken: Formula): Formula => all([negate(taken), negate(escalated), space.givens]);
  const budget = freshBudget();
  // Most routers have no gap at all, which one search shows.
  if (!search(left(routed), budget))
    return { gaps: [], isComplete: budget.steps > 0 && space.isExact };

  const certain = left(settleJudgements(routed, true));
  const tested = new Set(variablesIn(routed));
  const isNamed = all(
    [...tested].map((it) =>
      atom(
        it,
        maskWhere(it, (cell) => !cell.isOther),
      ),
    ),
  );
  const passes = [
    { kind: "certain", gap: certain, where: isNamed },
    { kind: "other-text", gap: certain, where: true },
    { kind: "judgement", gap: left(routed), where: true },
  ] as const;

  const gaps: Gap[] = [];
  const seen: Formula[] = [];
  for (const { kind, gap, where } of passes) {
    while (gap !== false && seen.length < MAX_REGIONS) {
      const found = search(all([gap, where, negate(some(seen))]), budget);
      if (!found) break;
      const wide = widen(all([gap, negate(some(seen))]), found);
      // A field that only an escalation reads is no part of why no handoff takes the input.
      const box: Box = new Map([...wide].filter(([it]) => tested.has(it) && it.kind === "field"));
      // Two fields can stand to each other in endless ways, and one example shows the fault.
      seen.push(formulaOfBox(new Map([...box].filter(([it]) => !it.isLinked))));
      const stretches = stretchesOf(box);
      for (const stretch of stretches) {
        const within = stretches.length > 1 ? new Map([...wide, ...stretch]) : found;
        gaps.push({ kind, ...regionOf(stretch, within, space) });
      }
    }
  }
  return { gaps, isComplete: gaps.length > 0 };
}
