import { quote } from "@/lib/rules/wording";
import { isParallel } from "../conditions/analyse";
import { holds } from "../conditions/evaluate";
import { judgementsOf } from "../conditions/inspect";
import type { Member, Trigger } from "../member";
import { entryOf, type Team, type Workflow } from "../team";
import { because, code, sentence } from "./explain";
import { expressionOf } from "./expressions";
import { followHandoffs } from "./follow-handoffs";
import { followWorkflow } from "./follow-workflow";
import { type Ending, type RunState, record, type Working } from "./run-state";

/** The members that a trigger starts: the coordinator before others, and in parallel teams all. */
export function startersOf(team: Team, trigger: string | null): Member[] {
  const entry = entryOf(team);
  if (trigger === null) return entry ? [entry] : [];
  const listeners = team.members.filter(({ triggers }) =>
    triggers.some(({ value }) => value === trigger),
  );
  const ordered = [...new Set([...listeners.filter((member) => member === entry), ...listeners])];
  return isParallel(team) ? ordered : ordered.slice(0, 1);
}

/** Where the first member hands nothing on, only a workflow can say where the work goes. */
export function standingWorkflow(team: Team, trigger: string | null): Workflow | undefined {
  if (startersOf(team, trigger).some(({ handoffs }) => handoffs.length > 0)) return undefined;
  return team.workflows.find(
    (workflow) => workflow.steps.length > 0 && (trigger === null || workflow.trigger === trigger),
  );
}

export function* start(state: RunState): Working<Ending[]> {
  const { team, scenario } = state;
  if (scenario.workflow !== null) {
    const named = team.workflows.find(({ name }) => name === scenario.workflow);
    if (named) return [yield* startWorkflow(state, named)];
    return [unstarted(`The team has no workflow called ${quote(scenario.workflow)}`)];
  }
  const workflow = standingWorkflow(team, scenario.trigger);
  if (workflow) return [yield* startWorkflow(state, workflow)];

  const starters = startersOf(team, scenario.trigger);
  if (starters.length === 0) {
    const { trigger } = scenario;
    return [unstarted(trigger ? `Nothing waits for ${code(trigger)}` : "The team has no members")];
  }
  for (const member of starters) {
    const trigger = member.triggers.find(({ value }) => value === scenario.trigger);
    if (trigger?.kind === "condition" && !isMet(state, trigger)) {
      const reason = because([expressionOf(trigger.value)], state);
      const text = sentence(reason, `the trigger ${code(trigger.value)} does not start the work`);
      return [{ outcome: "waiting", member: member.id, text }];
    }
    record(state, {
      kind: "start",
      member: member.id,
      text: sentence(causeOf(state, trigger), `${code(member.id)} receives the input`),
      letter: {
        from: "trigger",
        to: member.id,
        type: "request",
        action: trigger?.value ?? "start",
      },
    });
  }
  return yield* followHandoffs(state, starters);
}

function* startWorkflow(state: RunState, workflow: Workflow): Working<Ending> {
  const cause = workflow.trigger === "" ? "" : `The trigger ${code(workflow.trigger)} fires`;
  const text = sentence(cause, `the workflow ${quote(workflow.name)} starts`);
  record(state, { kind: "start", member: workflow.steps[0]?.member ?? "", text });
  return yield* followWorkflow(state, workflow);
}

/** To name a trigger is to say that its plain words apply. */
function isMet(state: RunState, { value }: Trigger): boolean {
  const expression = expressionOf(value);
  return holds(expression, state.data, judgementsOf(expression));
}

function causeOf({ data }: RunState, trigger: Trigger | undefined): string {
  if (!trigger) return "";
  if (trigger.kind === "event") return `The event ${code(trigger.value)} arrives`;
  if (trigger.kind === "schedule") return `The schedule ${code(trigger.value)} comes due`;
  const expression = expressionOf(trigger.value);
  return because([expression], { data, judgements: judgementsOf(expression) });
}

function unstarted(reason: string): Ending {
  return { outcome: "unrouted", member: "", text: sentence(reason, "the work cannot start") };
}
