import { ALWAYS, type Case, covers, simplify, without } from "./cases";
import type { Route } from "./stage";

/**
 * Parts a spoke's routes into those that stop the work, which it can take itself, and those that
 * the hub takes. The hub then sees only work that was `cleared`, and need not test that again.
 */
export function holdStops(routes: readonly Route[]): {
  stops: Route[];
  cleared: readonly Case[];
  onward: readonly Route[];
} {
  const stops = routes.filter(({ to }) => to.kind === "referral");
  const stopped = stops.flatMap(({ cases }) => cases);
  const cleared = simplify(without(ALWAYS, stopped));
  const needsAnswer = stopped.flat().some(({ field }) => field.source === "answered");
  if (stops.length === 0 || cleared.length !== 1 || needsAnswer)
    return { stops: [], cleared: ALWAYS, onward: routes };
  const onward = routes
    .filter((route) => !stops.includes(route))
    .map(({ cases, to }) => ({
      to,
      cases: cases.map((one) => one.filter((test) => !covers([[test]], cleared))),
    }));
  // A stop that is one value among several leaves the hub a gap, unless the hub takes it too.
  const taken = onward.flatMap(({ cases }) => cases);
  return covers(taken, ALWAYS)
    ? { stops, cleared, onward }
    : { stops: [], cleared: ALWAYS, onward: routes };
}
