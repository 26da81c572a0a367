import { dequal } from "dequal";
import { code, listOf } from "@/lib/rules/wording";
import type { Escalation } from "@/lib/team/member";
import { OUTCOME_MEANINGS, type Outcome, type Scenario } from "@/lib/team/scenario";
import { findMember, type Team } from "@/lib/team/team";
import { calledBy } from "@/lib/team/titles";
import { type Tone, without } from "./consequence";
import { decidingValues } from "./deciding-values";
import { type Course, courseOf, type Turn } from "./turns";

/** One way in which two teams treat the same work differently. */
export interface Parting {
  tone: Tone;
  /** What happens now: "the work now goes to `nurturer`". */
  effect: string;
  /** A sentence on where, or on what happened before. With `effect`, it tells partings apart. */
  note: string;
  /** The values that decide it: "`score` is 80". May be empty. */
  when: string;
}

interface Sides<Value> {
  was: Value;
  now: Value;
}

/** The same turn of one scenario, in both teams. */
interface Meeting extends Sides<Turn> {
  teams: Sides<Team>;
  scenario: Scenario;
}

const FAULTS: readonly Outcome[] = ["unrouted", "looped", "denied", "aborted"];
const names = (ids: readonly string[]) => listOf(ids.map(code));

/** Up to the first turn at which the routes part. What differs after that only follows from it. */
export function findPartings(teams: Sides<Team>, scenario: Scenario): Parting[] {
  const [old, fresh] = [courseOf(teams.was, scenario), courseOf(teams.now, scenario)];
  const partings: Parting[] = [];
  for (const now of fresh.turns) {
    const was = old.turns.find(({ member, visit }) => member === now.member && visit === now.visit);
    if (!was) continue;
    const meeting = { was, now, teams, scenario };
    partings.push(...escalationPartings(meeting));
    if (dequal(was.receivers.toSorted(), now.receivers.toSorted())) continue;
    if (now.member === null) return [startParting(meeting)];
    // A scenario made for one team may not give a field that the other asks for.
    if (waitsAt(old, was) || waitsAt(fresh, now)) return partings;
    return [...partings, routeParting(meeting, code(now.member), fresh.outcome)];
  }
  const isExplained = partings.length > 0 && !FAULTS.includes(fresh.outcome);
  return isExplained ? partings : [...partings, ...outcomePartings(old, fresh)];
}

function waitsAt({ outcome }: Course, { receivers }: Turn): boolean {
  return outcome === "waiting" && receivers.length === 0;
}

function startParting({ was, now, scenario: { workflow, trigger } }: Meeting): Parting {
  const [old, fresh] = [names(was.receivers), names(now.receivers)];
  const input = trigger ? `the trigger ${code(trigger)}` : "an input";
  const subject = workflow ? `the workflow ${code(workflow)}` : input;
  return {
    tone: old ? "warn" : "neutral",
    effect: `${subject} ${fresh ? `now starts ${fresh}` : `no longer starts ${old}`}`,
    note: old && fresh && `Before, it started ${old}.`,
    when: "",
  };
}

function routeParting(meeting: Meeting, who: string, outcome: Outcome): Parting {
  const [was, now] = [meeting.was.receivers, meeting.now.receivers];
  const [gained, lost] = [without(now, was), without(was, now)];
  const isStuck = now.length === 0 && FAULTS.includes(outcome);
  function fate(): string {
    if (now.length === 0) return `now ${isStuck ? "gets stuck at" : "ends with"} ${who}`;
    if (gained.length === 0) return `no longer goes to ${names(lost)}`;
    return `now ${lost.length === 0 && was.length > 0 ? "also goes" : "goes"} to ${names(gained)}`;
  }
  const { workflow } = meeting.scenario;
  return {
    tone: isStuck ? "bad" : "warn",
    effect: `${workflow === null ? "the work" : `the workflow ${code(workflow)}`} ${fate()}`,
    note: `Before, ${was.length > 0 ? `${who} passed it to ${names(was)}` : `it ended with ${who}`}.`,
    when: workflow === null ? valuesAt(meeting, "handoffs", [...gained, ...lost]) : "",
  };
}

function escalationPartings(meeting: Meeting): Parting[] {
  const [was, now] = [meeting.was.escalations, meeting.now.escalations];
  const parting = (isLost: boolean, { target, person, condition }: Escalation): Parting => ({
    tone: isLost ? "bad" : "neutral",
    effect: `${code(meeting.now.member ?? "")} ${isLost ? "no longer" : "now"} calls in ${code(calledBy({ target, person }))}`,
    note: `The condition ${isLost ? "was" : "is"} ${code(condition || "always")}.`,
    when: valuesAt(meeting, "escalations", [target]),
  });
  const keyOf = ({ target, person }: Escalation) => `${target} ${person}`;
  // Of two rules that call the same person, it is the edited one that came or went.
  const ruleOf = (escalation: Escalation) => `${keyOf(escalation)} ${escalation.condition}`;
  const [old, fresh] = [without(was, now, ruleOf), without(now, was, ruleOf)];
  return [
    ...without(old, fresh, keyOf).map((escalation) => parting(true, escalation)),
    ...without(fresh, old, keyOf).map((escalation) => parting(false, escalation)),
  ];
}

function valuesAt(
  { now: { member, data }, teams, scenario: { judgements } }: Meeting,
  list: "handoffs" | "escalations",
  targets: readonly string[],
): string {
  const rulesOf = (team: Team) =>
    findMember(team, member)?.[list].filter(({ target }) => targets.includes(target)) ?? [];
  return decidingValues(rulesOf(teams.was), rulesOf(teams.now), { data, judgements });
}

function outcomePartings(was: Course, now: Course): Parting[] {
  if (was.outcome === now.outcome || [was.outcome, now.outcome].includes("waiting")) return [];
  const place = now.turns.at(-1)?.member;
  const mended: Tone = FAULTS.includes(was.outcome) ? "good" : "warn";
  return [
    {
      tone: FAULTS.includes(now.outcome) ? "bad" : mended,
      effect: `some work now ends as ${code(now.outcome)}${place ? ` after ${code(place)}` : ""}`,
      note: `${OUTCOME_MEANINGS[now.outcome]} Before, it ended as ${code(was.outcome)}.`,
      when: "",
    },
  ];
}
