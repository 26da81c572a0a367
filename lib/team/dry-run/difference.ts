import { dequal } from "dequal";
import { listOf } from "@/lib/rules/wording";
import { isParallel } from "../conditions/analyse";
import type { Expectation, Outcome, Scenario } from "../scenario";
import type { Team } from "../team";
import { code, sentence } from "./explain";
import type { Run } from "./run";

/** Outcomes that no team can mean, so they fail without anyone having confirmed a route. */
const FAULTS: readonly Outcome[] = ["unrouted", "looped", "denied"];

export function isFault({ outcome }: Run): boolean {
  return FAULTS.includes(outcome);
}

/** Why a run fails its scenario, in a sentence or two. Null if it passes. */
export function differenceOf(
  team: Team,
  { expected, workflow }: Scenario,
  run: Run,
): string | null {
  if (expected === null) return isFault(run) ? run.ending : null;
  // Which of two parallel branches goes first means nothing.
  const isReordered = isParallel(team) && dequal(expected.route.toSorted(), run.route.toSorted());
  return (
    (isReordered && workflow === null ? null : routeDifference(expected, run)) ??
    escalationDifference(expected, run) ??
    outcomeDifference(expected, run) ??
    handoffDifference(expected, run)
  );
}

function routeDifference({ route }: Expectation, run: Run): string | null {
  if (dequal(route, run.route)) return null;
  const parting = run.route.findIndex((id, index) => id !== route[index]);
  const at = parting === -1 ? run.route.length : parting;
  const [from, now, wanted] = [run.route[at - 1], run.route[at], route[at]];
  const hope = wanted === undefined ? "to end there" : `at ${code(wanted)}`;
  if (now === undefined) {
    const stop = from === undefined ? "does not start" : `stops at ${code(from)}`;
    return `The work now ${stop}, and was expected ${hope}. ${run.ending}`;
  }
  if (from === undefined) return `The work now starts at ${code(now)}, and was expected ${hope}.`;
  const arrivals = run.route.slice(1, at).filter((id) => id === now).length;
  const cause = run.events.filter(({ kind, member }) => kind === "handoff" && member === now)[
    arrivals
  ];
  const move = `the work now goes from ${code(cause?.rule?.member ?? from)} to ${code(now)}`;
  return sentence(cause?.reason ?? "", `${move}, and was expected ${hope}`);
}

function escalationDifference({ escalations }: Expectation, run: Run): string | null {
  if (dequal(escalations.toSorted(), run.escalations.toSorted())) return null;
  const who = (targets: string[]): string => listOf(targets.map(code)) || "nobody";
  return `The work now escalates to ${who(run.escalations)}, and was expected to escalate to ${who(escalations)}.`;
}

function outcomeDifference({ outcome }: Expectation, run: Run): string | null {
  if (outcome === run.outcome) return null;
  return `The outcome is now ${code(run.outcome)}, and was expected to be ${code(outcome)}. ${run.ending}`;
}

function handoffDifference({ handoffs }: Expectation, run: Run): string | null {
  if (handoffs.length === 0) return null;
  const extra = without(run.handoffs, handoffs);
  if (extra) return `The route is the same, but the handoff ${code(extra)} now applies as well.`;
  const lost = without(handoffs, run.handoffs);
  return lost ? `The route is the same, but the handoff ${code(lost)} no longer applies.` : null;
}

/** The first name that is in `names` more often than in `others`. */
function without(names: readonly string[], others: readonly string[]): string | undefined {
  const count = (list: readonly string[], name: string): number =>
    list.filter((other) => other === name).length;
  return names.find((name) => count(names, name) > count(others, name));
}
