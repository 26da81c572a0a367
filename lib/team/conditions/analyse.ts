import type { Member } from "../member";
import { entryOf, type Team } from "../team";
import type { Condition } from "./condition";
import { fieldsAt } from "./fields";
import { findGaps, type Gaps, NO_GAPS } from "./find-gaps";
import { findOverlaps, type Overlap } from "./find-overlaps";
import { all, type Formula } from "./formula";
import { pathsOf } from "./inspect";
import { parseCondition } from "./parse-condition";
import { freshBudget, search } from "./search";
import { compile, spaceOf } from "./space";

export interface Analysis extends Gaps {
  overlaps: Overlap[];
  /** The conditions that were seen to hold for some input, which spares solving them again. */
  possible: ReadonlySet<Condition>;
}

const analyses = new WeakMap<Team, Map<Member, Analysis>>();

/** A router must send every input somewhere. Any other member may simply finish. */
export function isRouter(team: Team, { id, handoffs, doneWhen }: Member): boolean {
  if (handoffs.length !== 1) return handoffs.length > 1;
  return id === entryOf(team)?.id || doneWhen.trim() !== "";
}

/** Whether every handoff that holds is taken, and not only the first. */
export function isParallel({ pattern }: Team): boolean {
  return pattern === "mesh" || pattern === "broadcast";
}

/** The inputs that no handoff of a member takes, and those that two take. */
export function analyseHandoffs(team: Team, member: Member): Analysis {
  const ofTeam = analyses.get(team) ?? new Map<Member, Analysis>();
  const analysis = ofTeam.get(member) ?? analyse(team, member);
  analyses.set(team, ofTeam.set(member, analysis));
  return analysis;
}

function analyse(team: Team, member: Member): Analysis {
  if (!isRouter(team, member)) return { ...NO_GAPS, overlaps: [], possible: new Set() };
  const handoffs = member.handoffs.map(({ condition }) => parseCondition(condition));
  const ends = member.doneWhen.trim() === "" ? [] : [parseCondition(member.doneWhen)];
  const escalations = member.escalations.map(({ condition }) => parseCondition(condition));
  const conditions = [...handoffs, ...ends, ...escalations];
  const expressions = conditions.flatMap((it) => (it.kind === "expression" ? it.expression : []));
  const space = spaceOf(expressions, fieldsAt(team, member, expressions.flatMap(pathsOf)));
  const formulas = new Map(
    conditions.map((it) => [it, it.kind === "expression" && compile(it.expression, space)]),
  );
  const formulaOf = (condition: Condition): Formula => formulas.get(condition) ?? false;
  const routes = handoffs.map(formulaOf);

  // `otherwise` leaves no gap, and nobody can say what a malformed condition was meant to take.
  const gaps = conditions.every(({ kind }) => kind === "expression")
    ? findGaps([...routes, ...ends.map(formulaOf)], escalations.map(formulaOf), space)
    : NO_GAPS;
  const overlaps = isParallel(team) ? [] : findOverlaps(member.handoffs, routes, space);
  const budget = freshBudget();
  const possible = conditions.filter((it) => search(all([formulaOf(it), space.givens]), budget));
  return { ...gaps, overlaps, possible: new Set(possible) };
}
