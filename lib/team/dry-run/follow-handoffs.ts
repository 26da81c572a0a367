import { dequal } from "dequal";
import type { Handoff, Member } from "../member";
import type { Outcome } from "../scenario";
import { findMember } from "../team";
import { isInContext } from "./access";
import { conditionsOf, decide } from "./decide";
import { fireEscalations } from "./escalate";
import { because, code, sentence } from "./explain";
import { expressionOf, isCatchAll, isOtherwise, pathsReadBy } from "./expressions";
import { cycleThrough, loopEnding } from "./loop";
import { nextInLine } from "./next-in-line";
import { type Ending, outputsOf, type RunState, record, visitsTo, type Working } from "./run-state";
import { awaitedFrom } from "./verdict";
import { checkAccess, reading, visit } from "./visit";

/** These stop every branch. */
const HALTING: readonly Outcome[] = ["denied", "aborted"];

/** A fallback is left out, or it could take over from a handoff to the same member unnoticed. */
function namesOf({ id, handoffs }: Member, held: readonly Handoff[]): string[] {
  const isFallback = (handoff: Handoff): boolean =>
    isOtherwise(handoff.condition) || (isCatchAll(handoff.condition) && handoff !== handoffs[0]);
  return held.filter((handoff) => !isFallback(handoff)).map(({ target }) => `${id} → ${target}`);
}

function hasOutputsLeft(state: RunState, member: Member): boolean {
  return state.isLive || outputsOf(state, member).length > visitsTo(state, member);
}

/** How many of the fields that these members read are awaited from a silent member. */
function awaitedBy(state: RunState, members: Iterable<Member>): number {
  return [...members].flatMap(pathsReadBy).filter((path) => awaitedFrom(state, path)).length;
}

/** Passes the work from member to member until every branch has ended, and says how each did. */
export function* followHandoffs(state: RunState, starters: readonly Member[]): Working<Ending[]> {
  const line = new Set(starters);
  const sent = new Map<Member, Member[]>();
  let endings: Ending[] = [];

  for (;;) {
    const member = nextInLine(state.team, [...line], state.route);
    if (!member || endings.some(({ outcome }) => HALTING.includes(outcome))) return endings;
    line.delete(member);

    const hasMoreToAdd = hasOutputsLeft(state, member);
    if (sent.has(member) && !hasMoreToAdd) {
      // It would only decide the same again: this is a branch that joins late, or a cycle.
      const cycle = cycleThrough(member, sent);
      if (!cycle) continue;
      if (!cycle.some((other) => hasOutputsLeft(state, other))) {
        state.route.push(member.id);
        return [...endings, loopEnding(state, member, cycle)];
      }
      sent.clear();
    }

    const before = state.data;
    const awaited = hasMoreToAdd ? 0 : awaitedBy(state, sent.keys());
    const result = yield* visit(state, member, null);
    const hasNews = hasMoreToAdd
      ? sent.has(member) || !dequal(before, state.data)
      : awaitedBy(state, sent.keys()) > awaited;
    if (hasNews) sent.clear();
    endings = endings.filter((end) => end.member !== member.id || end.outcome !== "waiting");
    if (typeof result !== "string") {
      endings.push(result);
      continue;
    }

    const { held, taken, ending } = decide(state, member, fireEscalations(state, member));
    state.handoffs.push(...namesOf(member, held));
    if (ending) endings.push(ending);
    const receivers: Member[] = [];
    for (const handoff of taken) {
      const next = handOff(state, member, handoff, line);
      if ("outcome" in next) endings.push(next);
      else receivers.push(next);
    }
    sent.set(member, receivers);
    for (const receiver of receivers) line.add(receiver);
  }
}

function handOff(
  state: RunState,
  member: Member,
  handoff: Handoff,
  line: ReadonlySet<Member>,
): Member | Ending {
  const { condition, target, data } = handoff;
  const denial = checkAccess(state, member, data.filter(isInContext).map(reading));
  if (denial) return denial;

  const receiver = findMember(state.team, target);
  const isReturn = state.route.includes(target);
  const reason = isOtherwise(condition)
    ? otherwiseReason(state, member)
    : because([expressionOf(condition)], state);
  const act = `${code(member.id)} hands the work ${isReturn ? "back " : ""}to ${code(target)}`;
  const join = receiver && line.has(receiver) ? ", where it joins another branch" : "";
  const onward = state.team.pattern === "broadcast" ? "notification" : "request";
  record(state, {
    kind: "handoff",
    member: receiver?.id ?? member.id,
    text: sentence(reason, `${act}${join}`),
    reason,
    rule: { member: member.id, list: "handoffs", index: member.handoffs.indexOf(handoff) },
    letter: {
      from: member.id,
      to: target,
      type: isReturn ? "response" : onward,
      action: "handoff",
      fields: data,
    },
  });
  if (receiver) return receiver;
  const missing = `${code(member.id)} hands off to ${code(target)}, which does not exist in this team`;
  return { outcome: "unrouted", member: member.id, text: sentence(missing, "the work is lost") };
}

function otherwiseReason(state: RunState, member: Member): string {
  const values = because(conditionsOf(member), state);
  return values === "" ? "" : `No other handoff applies (${values})`;
}
