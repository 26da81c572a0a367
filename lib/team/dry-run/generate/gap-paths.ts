import { analyseHandoffs } from "../../conditions/analyse";
import { freshBudget } from "../../conditions/search";
import type { Member } from "../../member";
import { doneWhenOf, expressionOf } from "../expressions";
import { isSpent } from "./effort";
import { factsAt } from "./facts-at";
import { allOf, not } from "./logic";
import { passes } from "./plan";
import { costOfSolving } from "./solver";
import { negationsOf } from "./step";
import { type Draft, reach, type Survey } from "./survey";

/** A run that a router sends nowhere. A gap need not lie at a boundary: an enum's value is none. */
export function gapPaths(survey: Survey, member: Member, earlier: readonly Draft[]): Draft[] {
  const { effort } = survey.solver;
  if (isSpent(effort)) return [];
  const untaken = allOf([...negationsOf(member), not(doneWhenOf(member))]);
  const calm = member.escalations.map(({ condition }) => not(expressionOf(condition)));
  const wish = allOf([untaken, ...calm]);
  effort.left -= costOfSolving(wish, freshBudget());
  if (!analyseHandoffs(survey.team, member).gaps.some(({ kind }) => kind === "certain")) return [];
  if (earlier.some(({ plan }) => plan.workflow === null && passes(plan, member, wish))) return [];
  const reached = reach(survey, member, wish, { inWorkflows: false });
  if (!reached) return [];
  const name = survey.words.boundary(member.id, factsAt(reached.plan, reached.stop, untaken));
  return [{ kind: "boundary", name, plan: reached.plan }];
}
