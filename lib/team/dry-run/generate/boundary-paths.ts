import { fieldsAt } from "../../conditions/fields";
import type { Member } from "../../member";
import { conditionsOf } from "../decide";
import { doneWhenOf, expressionOf, pathsReadBy } from "../expressions";
import { isSpent } from "./effort";
import { factsAt } from "./facts-at";
import { allOf } from "./logic";
import { holdsAt, passes } from "./plan";
import { probesOf } from "./probes";
import { negationsOf } from "./step";
import { type Draft, type Reached, reach, type Survey } from "./survey";

/** A run on each side of every test of a member, less the plain cases that `earlier` already show. */
export function boundaryPaths(survey: Survey, member: Member, earlier: readonly Draft[]): Draft[] {
  const fields = fieldsAt(survey.team, member, pathsReadBy(member));
  const none = negationsOf(member);
  const conditions = [
    ...conditionsOf(member).map((condition) => ({ condition, given: [], inWorkflows: false })),
    { condition: doneWhenOf(member), given: none, inWorkflows: false },
    ...member.escalations.map(({ condition }) => ({
      condition: expressionOf(condition),
      given: [],
      inWorkflows: true,
    })),
  ];
  const routed = earlier.filter(({ plan }) => plan.workflow === null);
  const probed: Reached[] = [];
  const drafts: Draft[] = [];
  for (const { condition, given, inWorkflows } of conditions) {
    for (const { test, wishes, isThreshold } of probesOf(condition, fields)) {
      for (const side of wishes) {
        if (isSpent(survey.solver.effort)) return drafts;
        const wish = allOf([side, ...given]);
        if (probed.some(({ plan, stop }) => holdsAt(plan, wish, stop))) break;
        if (!isThreshold && routed.some(({ plan }) => passes(plan, member, wish))) break;
        const reached = reach(survey, member, wish, { inWorkflows });
        if (!reached) continue;
        const { plan, stop } = reached;
        const name = survey.words.boundary(member.id, factsAt(plan, stop, test));
        const fullerName = survey.words.boundary(member.id, factsAt(plan, stop, wish));
        probed.push(reached);
        drafts.push({ kind: "boundary", name, fullerName, plan });
        break;
      }
    }
  }
  return drafts;
}
