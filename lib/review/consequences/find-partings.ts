import { dequal } from "dequal";
import { code, listOf } from "@/lib/rules/wording";
import { because } from "@/lib/team/dry-run/explain";
import { expressionOf } from "@/lib/team/dry-run/expressions";
import type { Escalation, Handoff } from "@/lib/team/member";
import { OUTCOME_MEANINGS, type Scenario } from "@/lib/team/scenario";
import { findMember, type Team } from "@/lib/team/team";
import { type Tone, without } from "./consequence";
import { type Course, courseOf, type Turn } from "./turns";

/** One way in which two teams treat the same work differently. */
export interface Parting {
  tone: Tone;
  /** What happens now: "the work now goes to `nurturer`". */
  effect: string;
  /** What happened before, as a sentence. With `effect`, it tells one parting from another. */
  before: string;
  /** The values that decide it: "`score` is 80". May be empty. */
  when: string;
}

interface Sides<Value> {
  was: Value;
  now: Value;
}

const FAULTS = ["unrouted", "looped", "denied", "aborted"];
const names = (ids: readonly string[]) => listOf(ids.map(code));

/** Up to the first turn at which the routes part. What differs after that only follows from it. */
export function findPartings(teams: Sides<Team>, scenario: Scenario): Parting[] {
  const courses = { was: courseOf(teams.was, scenario), now: courseOf(teams.now, scenario) };
  const partings: Parting[] = [];
  for (const now of courses.now.turns) {
    const was = courses.was.turns.find(
      ({ member, visit }) => member === now.member && visit === now.visit,
    );
    if (!was) continue;
    partings.push(...escalationPartings({ was, now }, scenario));
    if (dequal(was.receivers.toSorted(), now.receivers.toSorted())) continue;
    // A scenario made for one team may not give a field that the other asks for.
    const isUnsaid = (side: "was" | "now", turn: Turn) =>
      courses[side].outcome === "waiting" && turn.receivers.length === 0;
    if (isUnsaid("was", was) || isUnsaid("now", now)) return partings;
    return [...partings, routeParting(teams, { was, now }, courses.now, scenario)];
  }
  const isExplained = partings.length > 0 && !FAULTS.includes(courses.now.outcome);
  return isExplained ? partings : [...partings, ...outcomePartings(courses)];
}

function routeParting(
  teams: Sides<Team>,
  { was, now }: Sides<Turn>,
  course: Course,
  scenario: Scenario,
): Parting {
  const gained = without(now.receivers, was.receivers);
  const lost = without(was.receivers, now.receivers);
  if (now.member === null) return startParting({ was: lost, now: gained }, scenario);

  const who = code(now.member);
  const isLost = now.receivers.length === 0 && FAULTS.includes(course.outcome);
  const effect =
    gained.length > 0
      ? `now ${lost.length === 0 && was.receivers.length > 0 ? "also " : ""}goes to ${names(gained)}`
      : now.receivers.length > 0
        ? `no longer goes to ${names(lost)}`
        : `now ${isLost ? "gets stuck at" : "ends with"} ${who}`;
  const past =
    was.receivers.length > 0
      ? `${who} passed it to ${names(was.receivers)}`
      : `it ended with ${who}`;
  const tone = isLost ? "bad" : "warn";
  if (scenario.workflow !== null) {
    const work = `the workflow ${code(scenario.workflow)}`;
    return { tone, effect: `${work} ${effect}`, before: `Before, ${past}.`, when: "" };
  }
  const conditions = decidingConditions(teams, now.member, [...gained, ...lost]);
  const when = valuesOf(conditions, now, scenario);
  return { tone, effect: `the work ${effect}`, before: `Before, ${past}.`, when };
}

/** The conditions that were edited on the way to these members, or else all on that way. */
function decidingConditions(teams: Sides<Team>, id: string, targets: readonly string[]): string[] {
  const handoffsOf = (team: Team) =>
    findMember(team, id)?.handoffs.filter(({ target }) => targets.includes(target)) ?? [];
  const [was, now] = [handoffsOf(teams.was), handoffsOf(teams.now)];
  const keyOf = ({ condition, target }: Handoff) => `${target} ${condition}`;
  const edited = [...without(now, was, keyOf), ...without(was, now, keyOf)];
  return (edited.length > 0 ? edited : now).map(({ condition }) => condition);
}

function valuesOf(conditions: readonly string[], { data }: Turn, { judgements }: Scenario): string {
  return because(conditions.map(expressionOf), { data, judgements });
}

function startParting({ was, now }: Sides<string[]>, { workflow, trigger }: Scenario): Parting {
  const cause = workflow ? `the workflow ${code(workflow)}` : trigger ? code(trigger) : "an input";
  return {
    tone: was.length > 0 ? "warn" : "neutral",
    effect: `${cause} ${now.length > 0 ? `now starts ${names(now)}` : `no longer starts ${names(was)}`}`,
    before: now.length > 0 && was.length > 0 ? `Before, it started ${names(was)}.` : "",
    when: "",
  };
}

function escalationPartings({ was, now }: Sides<Turn>, scenario: Scenario): Parting[] {
  const keyOf = ({ target }: Escalation) => target;
  const parting = (tone: Tone, verb: string, { target, condition }: Escalation): Parting => ({
    tone,
    effect: `${code(now.member ?? "")} ${verb} calls in ${code(target)}`,
    before: `The condition ${tone === "bad" ? "was" : "is"} ${code(condition)}.`,
    when: valuesOf([condition], now, scenario),
  });
  const lost = without(was.escalations, now.escalations, keyOf);
  const gained = without(now.escalations, was.escalations, keyOf);
  return [
    ...lost.map((escalation) => parting("bad", "no longer", escalation)),
    ...gained.map((escalation) => parting("neutral", "now", escalation)),
  ];
}

function outcomePartings({ was, now }: Sides<Course>): Parting[] {
  if (was.outcome === now.outcome || [was.outcome, now.outcome].includes("waiting")) return [];
  const place = now.turns.at(-1)?.member;
  const where = place ? ` after ${code(place)}` : "";
  return [
    {
      tone: FAULTS.includes(now.outcome) ? "bad" : FAULTS.includes(was.outcome) ? "good" : "warn",
      effect: `some work now ends as ${code(now.outcome)}${where}`,
      before: `${OUTCOME_MEANINGS[now.outcome]} Before, it ended as ${code(was.outcome)}.`,
      when: "",
    },
  ];
}
