import type { Handoff } from "../member";
import { all, type Formula, negate, settleJudgements, some } from "./formula";
import { type Region, regionOf, stretchesOf } from "./region";
import { freshBudget, search, widen } from "./search";
import type { Space } from "./space";

export interface Overlap extends Region {
  /** The handoff that takes these inputs, being the earlier. */
  first: number;
  second: number;
  /** Earlier handoffs take every input of the second, so it is never taken. */
  isShadowed: boolean;
}

/** Each handoff's overlap with the first one before it that takes some of its inputs elsewhere. */
export function findOverlaps(
  handoffs: readonly Handoff[],
  routes: readonly Formula[],
  space: Space,
): Overlap[] {
  // What plain words take cannot be known, so only what a handoff takes for certain counts.
  const certain = routes.map((route) => settleJudgements(route, false));
  const budget = freshBudget();
  let earlier: Formula = false;
  return certain.flatMap((route, second): Overlap[] => {
    const taken = earlier;
    earlier = some([taken, route]);
    if (!search(all([route, taken, space.givens]), budget)) return [];
    for (const [first, rival] of certain.slice(0, second).entries()) {
      if (handoffs[first]?.target === handoffs[second]?.target) continue;
      const both = all([rival, route, space.givens]);
      const found = search(both, budget);
      if (!found) continue;
      const [box = found] = stretchesOf(widen(both, found));
      const rest = search(all([routes[second] ?? route, negate(taken), space.givens]), budget);
      const isShadowed = !rest && budget.steps > 0 && space.isExact;
      return [{ first, second, isShadowed, ...regionOf(box, box, space) }];
    }
    return [];
  });
}
