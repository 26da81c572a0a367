import { listOf, quote } from "@/lib/rules/wording";
import { isParallel, isRouter } from "../conditions/analyse";
import type { Expression } from "../conditions/condition";
import { valueAt } from "../conditions/data-paths";
import { judgementsOf, type Leaf, pathsOf } from "../conditions/inspect";
import { parseCondition } from "../conditions/parse-condition";
import type { Escalation, Handoff, Member } from "../member";
import { leftWith } from "./escalate";
import { because, code, sentence } from "./explain";
import { doneWhenOf, expressionOf, isCatchAll, isOtherwise } from "./expressions";
import type { Ending, RunState } from "./run-state";
import { awaitedFrom, isAwaited, isUnsaid, openTests, verdictOn } from "./verdict";

export interface Decision {
  /** Every handoff that holds, less a catch-all that an earlier one makes needless. */
  held: Handoff[];
  taken: Handoff[];
  /** Set when the work goes no further, or when a parallel branch cannot be told. */
  ending: Ending | null;
}

export function decide(state: RunState, member: Member, escalation?: Escalation): Decision {
  const parallel = isParallel(state.team);
  const held: Handoff[] = [];
  let isOpen = false;
  for (const handoff of member.handoffs) {
    if (!parallel && isCatchAll(handoff.condition) && (isOpen || held.length > 0)) continue;
    const verdict = verdictOn(state, expressionOf(handoff.condition));
    if (verdict === true) held.push(handoff);
    isOpen ||= verdict === null;
  }
  if (held.length === 0 && !isOpen) {
    held.push(...member.handoffs.filter(({ condition }) => isOtherwise(condition)));
  }
  if (held.length === 0) return { held, taken: [], ending: endingAt(state, member, escalation) };
  if (!parallel) return { held, taken: held.slice(0, 1), ending: null };
  const open = isOpen ? openTests(state, conditionsOf(member), isAwaited) : [];
  return { held, taken: held, ending: isOpen ? waiting(state, member, open) : null };
}

export function conditionsOf(member: Member): Expression[] {
  return member.handoffs.map(({ condition }) => expressionOf(condition));
}

function endingAt(state: RunState, member: Member, escalation?: Escalation): Ending {
  if (escalation) return leftWith(member, escalation);
  const who = code(member.id);
  const completed = (reason: string): Ending => ({
    outcome: "completed",
    member: member.id,
    text: sentence(reason, `the work ends with ${who}`),
  });
  const done = doneWhenOf(member);
  if (member.handoffs.length === 0) return completed("Nothing is left to hand on");
  if (verdictOn(state, done) === true) return completed(because([done], state));

  const open = unsettled(state, member);
  if (open.length > 0) return waiting(state, member, open);
  const reason = because(conditionsOf(member), state);
  const broken = member.handoffs.find(
    ({ condition }) => parseCondition(condition).kind === "malformed",
  );
  if (!broken && !isRouter(state.team, member)) return completed(reason);
  const text = sentence(reason, `no handoff of ${who} takes the work`);
  const note = broken ? ` The condition ${quote(broken.condition)} cannot be read.` : "";
  return { outcome: "unrouted", member: member.id, text: `${text}${note}` };
}

/** The tests on which the next handoff depends, and which the scenario does not answer. */
function unsettled(state: RunState, member: Member): Leaf[] {
  const conditions = conditionsOf(member);
  const all = [...conditions, doneWhenOf(member)];
  const awaited = openTests(state, all, isAwaited);
  if (awaited.length > 0) return awaited;
  // The first member has only its input, so one handoff that this fails shows a gap.
  const mayAddMore = state.silent.has(member) && state.route.length > 1;
  const saysNothing =
    isRouter(state.team, member) &&
    conditions.every((condition) => verdictOn(state, condition, isUnsaid) === null);
  return mayAddMore || saysNothing ? openTests(state, all, isUnsaid) : [];
}

function waiting(state: RunState, member: Member, open: readonly Leaf[]): Ending {
  const paths = [...new Set(open.flatMap((test) => pathsOf(test)))].filter(
    (path) => valueAt(state.data, path) === undefined,
  );
  const fields = [...new Set(paths.map((path) => awaitedFrom(state, path)))].map((producer) => {
    const names = listOf(paths.filter((path) => awaitedFrom(state, path) === producer).map(code));
    if (!producer) return names;
    return `what ${producer === member ? "it" : code(producer.id)} would report for ${names}`;
  });
  const judgements = [...new Set(open.flatMap((test) => judgementsOf(test)))].map(
    (text) => `whether ${quote(text)} applies`,
  );
  const reason = `Where ${code(member.id)} sends the work depends on ${listOf([...fields, ...judgements])}`;
  const text = `${reason}. The scenario does not say, so the run waits here.`;
  return { outcome: "waiting", member: member.id, text };
}
