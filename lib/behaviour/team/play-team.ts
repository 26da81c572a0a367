import type { JsonRecord } from "@/lib/formats/json";
import { code } from "@/lib/rules/wording";
import { mergeData } from "@/lib/team/conditions/data-paths";
import { unfold } from "@/lib/team/dry-run/flat-data";
import type { RunEvent } from "@/lib/team/dry-run/run";
import { endRun } from "@/lib/team/dry-run/run-scenario";
import { createRunState, outputsOf, type RunState, visitsTo } from "@/lib/team/dry-run/run-state";
import { start } from "@/lib/team/dry-run/start";
import type { Member } from "@/lib/team/member";
import { type Outcome, scenarioSchema } from "@/lib/team/scenario";
import { findMember, type Team } from "@/lib/team/team";
import type { Fault } from "../fault";
import type { Turn } from "../transcript";
import { briefMember, type Delivery, questionsFor, reportFormat } from "./brief-member";
import { keepStated } from "./keep-stated";
import { parseRecord, readOutput } from "./read-output";

const MOST_VISITS = 6;
const SOUND: readonly Outcome[] = ["completed", "escalated"];

export type Played<Value> = { value: Value; fault: null } | { value: null; fault: Fault };

/** What a model does for a team's run. All else is the dry run's engine. */
export interface Players {
  /** The member's answer. */
  work(member: Member, brief: string, format: string | null): Promise<Played<string>>;
  /** The report that an answer gave only in words. */
  restate(answer: string, format: string): Promise<Played<JsonRecord>>;
  /** Whether each condition holds. */
  judge(questions: string[], facts: string): Promise<Played<boolean[]>>;
  note(turn: Turn): void;
}

export interface TeamEnding {
  answer: string;
  /** How the team lost the work, if it did. */
  flaw: string | null;
}

export async function playTeam(
  team: Team,
  input: string,
  players: Players,
): Promise<Played<TeamEnding>> {
  const data = parseRecord(input);
  const state = createRunState(team, scenarioSchema.parse({ input: data ?? {} }), true);
  const answers = new Map<string, string>();
  const inboxes = new Map<string, Delivery[]>();
  let read = 0;

  function catchUp(): void {
    for (const event of state.events.slice(read)) {
      const { message, kind, text } = event;
      if (!message) continue;
      const { from: member, to } = message;
      if (kind === "escalation") {
        players.note({ type: "note", kind, member, text });
        continue;
      }
      if (answers.has(member)) players.note({ type: "handoff", member, to, reason: text });
      const words = namesFields(team, event) ? "" : readOutput(answers.get(member) ?? "").words;
      inboxes.set(to, [...(inboxes.get(to) ?? []), { message, words }]);
    }
    read = state.events.length;
  }

  function end(text: string, isSound: boolean, last: readonly string[]): Played<TeamEnding> {
    players.note({ type: "note", kind: "end", text });
    const answer = [...new Set(last)].flatMap((id) => answers.get(id) ?? []).join("\n\n");
    return { value: { answer, flaw: isSound ? null : text }, fault: null };
  }

  const run = start(state);
  for (let turn = run.next(); ; turn = run.next()) {
    catchUp();
    if (turn.done) {
      const { outcome, ending } = endRun(state, turn.value);
      const last = turn.value.map(({ member }) => member);
      return end(ending, SOUND.includes(outcome), last);
    }
    const { member } = turn.value;
    if (visitsTo(state, member) > visitsAllowed(team, member)) {
      const times = visitsTo(state, member);
      const text = `The work goes round in a loop: it came to ${code(member.id)} ${times} times.`;
      return end(text, false, state.route.slice(-2, -1));
    }
    const brief = briefMember(data ? "" : input, inboxes.get(member.id) ?? []);
    inboxes.delete(member.id);
    const answer = await playMember(state, member, brief, players);
    if (answer.fault) return answer;
    answers.set(member.id, answer.value);
  }
}

/** Gives the engine what a scenario would: the member's output, and the judgements that hold. */
async function playMember(
  state: RunState,
  member: Member,
  brief: string,
  players: Players,
): Promise<Played<string>> {
  const format = reportFormat(member);
  const answer = await players.work(member, brief, format);
  if (answer.fault) return answer;

  let { output } = readOutput(answer.value);
  if (!output && format) {
    const restated = await players.restate(answer.value, format);
    if (restated.fault) return restated;
    output = keepStated(restated.value, answer.value);
    const text = `The answer held no JSON, so a model restated it as ${JSON.stringify(output)}`;
    players.note({ type: "note", kind: "restated", member: member.id, text });
  }
  state.scenario.outputs[member.id] = [...outputsOf(state, member), output ?? {}];

  const questions = questionsFor(member);
  if (questions.length === 0) return answer;
  const known = JSON.stringify(mergeData(state.data, unfold(output ?? {})));
  const facts = `It was given:\n${brief}\n\nIt answered:\n${answer.value}\n\nThe data is now:\n${known}`;
  const verdicts = await players.judge(questions, facts);
  if (verdicts.fault) return verdicts;
  state.judgements = questions.filter((_, index) => verdicts.value[index]);
  for (const question of questions) {
    const verdict = state.judgements.includes(question) ? "applies" : "does not apply";
    const text = `A model judged that “${question}” ${verdict}.`;
    players.note({ type: "note", kind: "judgement", member: member.id, text });
  }
  return answer;
}

/** A hub gets the work back from each spoke, and a workflow may name a member many times. */
function visitsAllowed({ members, workflows }: Team, { id }: Member): number {
  const senders = members.filter(({ handoffs }) => handoffs.some(({ target }) => target === id));
  const steps = workflows.map(({ steps }) => steps.filter(({ member }) => member === id).length);
  return Math.max(MOST_VISITS, 2 * senders.length + 1, ...steps);
}

/** A handoff that lists its fields passes on those alone. */
function namesFields(team: Team, { rule }: RunEvent): boolean {
  return Boolean(rule && findMember(team, rule.member)?.handoffs[rule.index]?.data.length);
}
