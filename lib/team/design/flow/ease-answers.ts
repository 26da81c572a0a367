import type { Case, Field, Test } from "./cases";
import type { Route } from "./stage";

function isAnswer(test: Test, value: boolean | null): boolean {
  return test.field.source === "answered" && "among" in test && test.among.includes(value);
}

/**
 * The constraints put their approvers in no order, so they are asked together: waiting for one,
 * or being refused by one, need not mention the others. Only going ahead needs every yes.
 */
export function easeAnswers(routes: readonly Route[]): Route[] {
  const unordered = new Set<Field>(
    routes
      .filter(({ to }) => to.kind === "waiting" && to.call.question === "constraints")
      .flatMap(({ cases }) => cases.flat())
      .filter((test) => isAnswer(test, null))
      .map(({ field }) => field),
  );
  return routes.map(({ cases, to }) => ({
    to,
    cases: cases.map((one): Case => {
      const refusals = one.filter((test) => isAnswer(test, false) && !isAnswer(test, true));
      // Nobody answers who was not asked, so a no says enough by itself.
      if (to.kind === "end" && refusals.length > 0) return refusals;
      if (refusals.length === 0 && to.kind !== "waiting") return one;
      return one.filter((test) => !(unordered.has(test.field) && isAnswer(test, true)));
    }),
  }));
}
