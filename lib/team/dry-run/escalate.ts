import { quote } from "@/lib/rules/wording";
import { plural } from "@/lib/text/plural";
import type { Escalation, Member } from "../member";
import { calledBy } from "../titles";
import { because, code, sentence } from "./explain";
import { expressionOf } from "./expressions";
import { type Ending, type RunState, record } from "./run-state";
import { verdictOn } from "./verdict";

const URGENT_MINUTES = 15;

/** Fires the escalations that hold, each at most once a run, and returns the first of them. */
export function fireEscalations(state: RunState, member: Member): Escalation | undefined {
  let first: Escalation | undefined;
  for (const [index, escalation] of member.escalations.entries()) {
    const expression = expressionOf(escalation.condition);
    if (verdictOn(state, expression) !== true) continue;
    first ??= escalation;
    const hasFired = state.events.some(
      ({ rule }) =>
        rule?.list === "escalations" && rule.member === member.id && rule.index === index,
    );
    if (!hasFired) callIn(state, member, escalation, because([expression], state), index);
  }
  return first;
}

/** No rule covers a failure, so it goes to whoever the member usually calls. */
export function escalateFailure(
  state: RunState,
  member: Member,
  reason: string,
  message: string,
): Ending {
  const usual = member.escalations[0] ?? { target: "human", person: "", channel: "" };
  const escalation = { ...usual, condition: "", message, slaMinutes: null };
  callIn(state, member, escalation, reason, null);
  return leftWith(member, escalation);
}

export function leftWith(member: Member, escalation: Escalation): Ending {
  const text = `The work stops at ${code(member.id)} and is left with ${code(calledBy(escalation))}.`;
  return { outcome: "escalated", member: member.id, text };
}

function callIn(
  state: RunState,
  member: Member,
  { target, person, channel, message, slaMinutes }: Escalation,
  reason: string,
  index: number | null,
): void {
  const how = channel === "" ? "" : ` by ${channel}`;
  const when = slaMinutes === null ? "" : `, who has ${plural(slaMinutes, "minute")} to answer`;
  const called = calledBy({ target, person });
  const call = sentence(reason, `${code(member.id)} calls in ${code(called)}${how}${when}`);
  const isUrgent =
    target === "on-call" ||
    channel === "pagerduty" ||
    (slaMinutes !== null && slaMinutes <= URGENT_MINUTES);
  state.escalations.push(target);
  state.called.push(called);
  record(state, {
    kind: "escalation",
    member: member.id,
    text: message === "" ? call : `${call} The message is ${quote(message)}`,
    ...(index !== null && { rule: { member: member.id, list: "escalations", index } }),
    letter: {
      from: member.id,
      to: target,
      type: "escalation",
      priority: isUrgent ? "critical" : "high",
      action: message || "review",
      seconds: slaMinutes === null ? null : slaMinutes * 60,
    },
  });
}
