import { quote } from "@/lib/rules/wording";
import { plural } from "@/lib/text/plural";
import type { Member } from "../member";
import type { Fault } from "../scenario";
import type { Step, Team } from "../team";
import { escalateFailure } from "./escalate";
import { code, sentence } from "./explain";
import { type Ending, type RunState, record, visitsTo } from "./run-state";

const DEFAULT_TIMEOUT_SECONDS = 300;
const DEFAULT_BACKOFF = 2;
/** For a step that says `retry` in a team whose policy gives no number. */
const DEFAULT_RETRIES = 3;
const MAX_RETRIES = 100;
const MAX_BACKOFF_SECONDS = 86_400;

export function retriesFor({ policies }: Team, step: Step | null): number {
  const policy = step?.onFailure ?? null;
  if (policy !== null && policy !== "retry") return 0;
  const retries = policies.maxRetries ?? (policy === "retry" ? DEFAULT_RETRIES : 0);
  return Math.min(Math.max(0, Math.floor(retries)), MAX_RETRIES);
}

/** Plays this visit's fault, if it has one. A member's faults strike its visits in turn. */
export function attempt(
  state: RunState,
  member: Member,
  step: Step | null,
): "worked" | "skipped" | Ending {
  const faults = state.scenario.faults.filter((fault) => fault.member === member.id);
  const fault = faults[visitsTo(state, member) - 1];
  if (!fault) return "worked";
  const attempts = 1 + retriesFor(state.team, step);
  for (let number = 1; number <= attempts; number++) {
    if (number > 1) retry(state, member, number, attempts);
    if (fault.times !== null && number > fault.times) return "worked";
    fail(state, member, fault, step);
  }
  return giveUp(state, member, fault, step, attempts);
}

function fail(state: RunState, member: Member, fault: Fault, step: Step | null): void {
  const limit = step?.timeoutSeconds ?? state.team.policies.timeoutSeconds;
  const seconds = fault.kind === "timeout" ? Math.max(0, limit ?? DEFAULT_TIMEOUT_SECONDS) : 1;
  const what =
    fault.kind === "timeout" ? `gives no answer within ${plural(seconds, "second")}` : "fails";
  const cause = fault.failureMode === null ? "" : `: ${quote(fault.failureMode)}`;
  state.seconds += seconds;
  record(state, { kind: "fault", member: member.id, text: `${code(member.id)} ${what}${cause}.` });
}

function retry(state: RunState, member: Member, number: number, attempts: number): void {
  const { backoffMultiplier, maxBackoffSeconds } = state.team.policies;
  const grown = Math.round(Math.max(1, backoffMultiplier ?? DEFAULT_BACKOFF) ** (number - 2));
  const seconds = Math.max(0, Math.min(grown, maxBackoffSeconds ?? MAX_BACKOFF_SECONDS));
  const asked = state.lastLetters.get(member.id);
  state.seconds += seconds;
  record(state, {
    kind: "retry",
    member: member.id,
    text: `After ${plural(seconds, "second")}, ${code(member.id)} tries again: attempt ${number} of ${attempts}.`,
    ...(asked && { letter: { ...asked, attempt: number } }),
  });
}

function giveUp(
  state: RunState,
  member: Member,
  fault: Fault,
  step: Step | null,
  attempts: number,
): "worked" | "skipped" | Ending {
  const policy = step?.onFailure ?? "retry";
  const told = `The step says ${code(policy)} on failure`;
  if (policy === "skip") {
    const text = sentence(told, `the workflow goes on without ${code(member.id)}`);
    record(state, { kind: "fault", member: member.id, text });
    return "skipped";
  }
  if (policy === "escalate") return escalateFailure(state, member, told, step?.action ?? "");
  if (policy === "abort") return aborted(member, told);

  const spent = attempts > 1 ? `All ${attempts} attempts failed` : "No retry is allowed";
  const mode = member.failureModes.find(({ scenario }) => scenario === fault.failureMode);
  if (!mode) return aborted(member, `${spent} and no failure mode covers this`);
  const recovery = mode.recovery === "" ? "" : `: ${quote(mode.recovery)}`;
  const text = sentence(spent, `${code(member.id)} falls back on its recovery${recovery}`);
  record(state, { kind: "fault", member: member.id, text });
  if (!mode.alert) return "worked";
  return escalateFailure(state, member, "This failure raises an alert", mode.scenario);
}

function aborted({ id }: Member, reason: string): Ending {
  return {
    outcome: "aborted",
    member: id,
    text: sentence(reason, `the work stops at ${code(id)}`),
  };
}
