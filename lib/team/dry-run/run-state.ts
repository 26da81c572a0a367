import type { JsonRecord } from "@/lib/formats/json";
import { valueAt, withValue } from "../conditions/data-paths";
import type { Member } from "../member";
import type { Outcome, Scenario } from "../scenario";
import { findMember, type Step, type Team } from "../team";
import { splitContext } from "./access";
import type { Facts } from "./explain";
import { uuidOf } from "./fingerprint";
import { unfold } from "./flat-data";
import type { Message, RuleRef, RunEvent } from "./run";

/** All that changes in the course of one run. */
export interface RunState extends Facts {
  readonly team: Team;
  readonly scenario: Scenario;
  readonly correlationId: string;
  /** A model plays the members, so each always has more to add and no judgement is left open. */
  readonly isLive: boolean;
  seconds: number;
  route: string[];
  /** The targets of the escalations so far. */
  escalations: string[];
  called: string[];
  handoffs: string[];
  events: RunEvent[];
  /** The members that have worked, and whose outputs the scenario does not give. */
  silent: Set<Member>;
  /** What each member was last sent, which a retry sends again. */
  lastLetters: Map<string, Letter>;
}

/** How a run, or one branch of it, ends. */
export interface Ending {
  outcome: Outcome;
  member: string;
  text: string;
}

/** A run pauses as each member is about to work, so that its output can be made on the spot. */
export type Working<Result> = Generator<{ member: Member; step: Step | null }, Result, void>;

/** What an envelope says beyond what the run itself knows. */
export interface Letter extends Pick<Message, "from" | "to" | "type"> {
  action: string;
  priority?: Message["priority"];
  /** Empty or left out, all of the data goes. */
  fields?: readonly string[];
  attempt?: number;
  /** How long the receiver has to answer. */
  seconds?: number | null;
}

const START = Date.UTC(2025, 0, 6, 9);
/** A date cannot be written beyond this, whatever a team's timeouts add up to. */
const LAST = Date.UTC(9999, 11, 31);

export function createRunState(team: Team, scenario: Scenario, isLive = false): RunState {
  const { id, trigger, workflow, input } = scenario;
  return {
    team,
    scenario,
    correlationId: uuidOf(JSON.stringify([id, trigger, workflow, input])),
    isLive,
    data: unfold(input),
    judgements: scenario.judgements,
    seconds: 0,
    route: [],
    escalations: [],
    called: [],
    handoffs: [],
    events: [],
    silent: new Set(),
    lastLetters: new Map(),
  };
}

export function record(
  state: RunState,
  event: Pick<RunEvent, "kind" | "member" | "text" | "reason"> & {
    rule?: RuleRef;
    letter?: Letter;
  },
): void {
  const { kind, member, text, reason = "", rule = null, letter } = event;
  if (letter) state.lastLetters.set(letter.to, letter);
  const message = letter ? envelope(state, letter) : null;
  state.events.push({ kind, member, text, reason, atSeconds: state.seconds, rule, message });
}

function envelope(state: RunState, letter: Letter): Message {
  const { from, to, type, action, priority = "medium", fields = [], attempt = 1 } = letter;
  const { data, context } = splitContext(state.team, findMember(state.team, to), state.data);
  const seconds =
    letter.seconds ?? (type === "request" ? state.team.policies.timeoutSeconds : null);
  return {
    from,
    to,
    type,
    priority,
    correlation_id: state.correlationId,
    timestamp: timeAt(state.seconds),
    payload: { action, data: fields.length === 0 ? data : pick(data, fields), context },
    metadata: {
      attempt,
      timeout_at: seconds === null ? null : timeAt(state.seconds + Math.max(0, seconds)),
      callback: type === "request" || type === "escalation" ? from : null,
    },
  };
}

function pick(data: JsonRecord, fields: readonly string[]): JsonRecord {
  return fields.reduce<JsonRecord>((picked, path) => {
    const value = valueAt(data, path);
    return value === undefined ? picked : withValue(picked, path, value);
  }, {});
}

/** Every run's clock passes the same first seconds, and a date is slow to write. */
const earlyTimes = new Map<number, string>();
const EARLY_SECONDS = 3_600;

function timeAt(seconds: number): string {
  const time =
    earlyTimes.get(seconds) ?? new Date(Math.min(START + seconds * 1000, LAST)).toISOString();
  if (seconds < EARLY_SECONDS && Number.isInteger(seconds)) earlyTimes.set(seconds, time);
  return time;
}

export function visitsTo(state: RunState, member: Member): number {
  return state.route.filter((id) => id === member.id).length;
}

/** What the scenario says that a member adds, visit by visit. */
export function outputsOf({ scenario }: RunState, { id }: Member): readonly JsonRecord[] {
  return Object.hasOwn(scenario.outputs, id) ? (scenario.outputs[id] ?? []) : [];
}
