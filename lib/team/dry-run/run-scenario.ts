import type { Outcome, Scenario } from "../scenario";
import type { Team } from "../team";
import type { Run } from "./run";
import { createRunState, type Ending, type RunState, record } from "./run-state";
import { start } from "./start";

/** A run ends as its worst branch does. */
const BEST_FIRST: readonly Outcome[] = [
  "completed",
  "escalated",
  "waiting",
  "unrouted",
  "looped",
  "aborted",
  "denied",
];

/** Pushes a scenario through a team, with no model. The same two always give the same run. */
export function runScenario(team: Team, scenario: Scenario): Run {
  const state = createRunState(team, scenario);
  const work = start(state);
  let turn = work.next();
  while (!turn.done) turn = work.next();
  return endRun(state, turn.value);
}

export function endRun(state: RunState, branches: readonly Ending[]): Run {
  const endings = branches.toSorted(
    (a, b) => BEST_FIRST.indexOf(a.outcome) - BEST_FIRST.indexOf(b.outcome),
  );
  const worst = endings.at(-1);
  if (!worst) throw new Error("A run finished with no ending.");
  for (const { member, text } of endings) record(state, { kind: "end", member, text });
  return {
    route: state.route,
    escalations: state.escalations,
    called: state.called,
    outcome: worst.outcome,
    handoffs: state.handoffs,
    events: state.events,
    ending: worst.text,
  };
}
