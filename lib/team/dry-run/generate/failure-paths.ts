import type { Member } from "../../member";
import type { Fault } from "../../scenario";
import { retriesFor } from "../attempt";
import { planOf } from "./explore";
import { ANYTHING } from "./logic";
import { complete, type Draft, reach, type Survey } from "./survey";

const SLOW = /time[sd]?[ -]?out|does not (?:answer|respond)|no (?:answer|response)|超时|无响应/i;

function faultOf(member: string, parts: Partial<Fault>): Fault {
  return { member, kind: "timeout", times: null, failureMode: null, ...parts };
}

/** A run for each of a member's failure modes, in which every attempt fails that way. */
export function failurePaths(survey: Survey, member: Member): Draft[] {
  if (member.failureModes.length === 0) return [];
  const reached = reach(survey, member, ANYTHING, { inWorkflows: true });
  if (!reached) return [];
  return member.failureModes.map(({ scenario }) => ({
    kind: "failure",
    name: survey.words.failure(member.id, scenario),
    plan: reached.plan,
    faults: [
      faultOf(member.id, {
        kind: SLOW.test(scenario) ? "timeout" : "error",
        failureMode: scenario,
      }),
    ],
  }));
}

/** The team's policy on timeouts, tried on one member, and each workflow step's own. */
export function timeoutPaths(survey: Survey, happy: readonly Draft[]): Draft[] {
  return [...policyTimeouts(survey, happy), ...stepTimeouts(survey)];
}

function policyTimeouts({ team, words }: Survey, happy: readonly Draft[]): Draft[] {
  const plan = happy.find((draft) => draft.plan.workflow === null)?.plan;
  const id = (plan?.stops[1] ?? plan?.stops[0])?.id;
  const canRetry = retriesFor(team, null) > 0;
  if (!plan || id === undefined || (team.policies.timeoutSeconds === null && !canRetry)) return [];
  const timeout = (name: string, times: number | null): Draft => ({
    kind: "failure",
    name,
    plan,
    faults: [faultOf(id, { times })],
  });
  return [...(canRetry ? [timeout(words.retried(id), 1)] : []), timeout(words.timeout(id), null)];
}

function stepTimeouts(survey: Survey): Draft[] {
  return survey.team.workflows.flatMap((workflow) => {
    const plan = complete(survey, planOf(survey, workflow));
    if (!plan) return [];
    return workflow.steps.flatMap(({ member, timeoutSeconds, onFailure }, index): Draft[] => {
      if (timeoutSeconds === null && onFailure === null) return [];
      // Faults strike a member's visits in turn, so its earlier steps get ones that never strike.
      const spared = workflow.steps
        .slice(0, index)
        .filter((step) => step.member === member)
        .map(() => faultOf(member, { times: 0 }));
      const name = survey.words.stepTimeout(workflow.name, index + 1, member);
      return [{ kind: "failure", name, plan, faults: [...spared, faultOf(member, {})] }];
    });
  });
}
