import type { Expression } from "../../conditions/condition";
import type { Handoff, Member } from "../../member";
import { calledBy } from "../../titles";
import { expressionOf, isOtherwise } from "../expressions";
import { isSpent } from "./effort";
import { planFrom, planOf, triggersOf } from "./explore";
import { factsAt } from "./facts-at";
import { allOf } from "./logic";
import { passes } from "./plan";
import { negationsOf, wayAlong } from "./step";
import { complete, type Draft, reach, type Survey } from "./survey";

/** A run along each handoff, through each workflow, and from each trigger. */
export function happyPaths(survey: Survey): Draft[] {
  const { team, words } = survey;
  const workflows = team.workflows
    .filter(({ steps }) => steps.length > 0)
    .flatMap((workflow): Draft[] => {
      const plan = complete(survey, planOf(survey, workflow));
      return plan ? [{ kind: "happy", name: words.workflow(workflow.name), plan }] : [];
    });
  const routes = alongHandoffs(survey);
  const triggers = [...(routes.length === 0 ? [null] : []), ...triggersOf(team)];
  const starts = triggers.flatMap((trigger): Draft[] => {
    const start = planFrom(survey, trigger);
    const plan = start && complete(survey, start);
    const first = start?.line[0]?.id ?? "";
    const name = trigger === null ? words.input(first) : words.trigger(trigger, first);
    return plan ? [{ kind: "happy", name, plan }] : [];
  });
  return [...routes, ...workflows, ...starts];
}

function alongHandoffs(survey: Survey): Draft[] {
  const drafts: Draft[] = [];
  for (const member of survey.team.members) {
    for (const handoff of member.handoffs) {
      if (isSpent(survey.solver.effort)) return drafts;
      const { condition } = wayAlong(survey.team, member, handoff);
      if (drafts.some(({ plan }) => passes(plan, member, condition))) continue;
      const reached = reach(survey, member, condition, { inWorkflows: false });
      if (!reached) continue;
      const facts = factsAt(reached.plan, reached.stop, reasonFor(member, handoff));
      const name = survey.words.handoff(member.id, handoff.target, facts);
      drafts.push({ kind: "happy", name, plan: reached.plan });
    }
  }
  return drafts;
}

function reasonFor(member: Member, { condition }: Handoff): Expression {
  return isOtherwise(condition) ? allOf(negationsOf(member)) : expressionOf(condition);
}

/** A run in which each escalation fires. */
export function escalationPaths(survey: Survey): Draft[] {
  return survey.team.members.flatMap((member) =>
    member.escalations.flatMap((escalation): Draft[] => {
      const expression = expressionOf(escalation.condition);
      const reached = reach(survey, member, expression, { inWorkflows: true });
      if (!reached) return [];
      const facts = factsAt(reached.plan, reached.stop, expression);
      const name = survey.words.escalation(member.id, calledBy(escalation), facts);
      return [{ kind: "escalation", name, plan: reached.plan }];
    }),
  );
}
