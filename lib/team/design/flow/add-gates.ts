import type { Notebook } from "../notebook";
import { bestOf, sharedTerms } from "../read/clauses";
import { findActor } from "../read/read-actor";
import { actIn } from "../read/read-consent";
import type { Constraint } from "../read/read-constraints";
import { type Circumstance, verdictOfWhen } from "../read/read-when";
import { guard, pointOfNoReturn, stageThatDoes, wayRound } from "./place-gate";
import {
  append,
  commits,
  decides,
  insertBefore,
  isStage,
  makeStage,
  type Stage,
  wordsOfStage,
} from "./stage";

/** Each more doubles the conditions that someone must read. */
const MAX_APPROVALS = 5;
const MAX_REFERRALS = 3;
const LETS_OUT = /\b(?:send|release|publish|post|ship|pay|issue|proceed|go|anything)\b/i;
const UNNAMED = /^(?:approver|审批人)$/;
/** Could be any of the approvers that the steps name. */
const ANY_APPROVER = /^(?:manager|supervisor|boss|经理|主管|领导|)$/i;

/** Puts approvals and referrals in the work's way. Returns the constraints that it placed. */
export function addGates(
  stages: Stage[],
  constraints: readonly Constraint[],
  notebook: Notebook,
): Set<Constraint> {
  adviseOnLateApprovals(stages, notebook);
  const placed = new Set<Constraint>();
  const stops = constraints.filter(({ kind }) => kind === "referral" || kind === "limit");
  for (const constraint of constraints.filter(({ kind }) => kind === "approval"))
    if (addApproval(stages, constraint, notebook)) placed.add(constraint);
  for (const constraint of stops.slice(0, MAX_REFERRALS)) {
    const { words, person, channel, minutes, either } = constraint;
    const call = { question: "constraints" as const, answer: words, person, channel, minutes };
    const work = stages.filter(({ kind }) => kind === "work");
    // Past the first fork, some work would slip by.
    const fork = stages.findIndex(
      (stage) => stage.links.filter(({ to }) => isStage(to)).length > 1,
    );
    const bypass = stages.findIndex(
      (stage) => stage.kind === "work" && (stage.only.length > 0 || commits(stage)),
    );
    const open = work.filter(
      (stage) =>
        (fork < 0 || stages.indexOf(stage) <= fork) &&
        (bypass < 0 || stages.indexOf(stage) < bypass),
    );
    const score = (stage: Stage): number =>
      2 * sharedTerms(words, wordsOfStage(stage), notebook.subject.item) + Number(decides(stage));
    const stage = bestOf(open, score) ?? open[0] ?? stages[0];
    stage?.links.unshift({ to: { kind: "referral", call }, when: { kind: "condition", either } });
    placed.add(constraint);
  }
  return placed;
}

/** The steps keep their order, so an approver who is handed a finished payment cannot stop it. */
function adviseOnLateApprovals(stages: readonly Stage[], { say, advise }: Notebook): void {
  for (const stage of stages) {
    if (stage.kind !== "work" || !stage.crafts.some(({ id }) => id === "pay")) continue;
    const approval = stage.links
      .map(({ to }) => to)
      .filter(isStage)
      .find(({ kind, links }) => kind === "approval" && !links.some(({ to }) => isStage(to)));
    if (approval)
      advise(
        say(
          `${stage.actor} hands to ${approval.actor} only after its step, so money may go out before the approval. To ask first, give paying its own row after the approver's.`,
          `${stage.actor}做完这一步才交给${approval.actor}，所以款项可能在审批之前付出。如需先审批，请把付款单独写成一行，放在审批人之后。`,
        ),
      );
  }
}

function addApproval(stages: Stage[], constraint: Constraint, notebook: Notebook): boolean {
  const { words, person, either, channel, minutes } = constraint;
  const approvals = stages.filter(
    ({ kind, origin }) => kind === "approval" && origin.question === "steps",
  );
  const actor = findActor(
    person,
    approvals.map((stage) => stage.actor),
  );
  const isInWords = either.some(({ measures }) => measures.length === 0);
  const isHeldBy = (stage: Stage): boolean =>
    covers(scopeOf(stages, stage), either, notebook.subject.item);
  // A check by "a person" on some kind of work is its own gate, unless a step is for that very work.
  const candidates = approvals.filter((stage) => person !== "" || !isInWords || isHeldBy(stage));
  const known =
    candidates.find((stage) => stage.actor === actor || UNNAMED.test(stage.actor)) ??
    candidates.find(
      (stage) =>
        ANY_APPROVER.test(person) &&
        (either.length === 0 || isSame(scopeOf(stages, stage), either)),
    );
  if (known) {
    if (person !== "" && UNNAMED.test(known.actor)) known.actor = person;
    known.channel = channel ?? known.channel;
    known.minutes = minutes ?? known.minutes;
    const scope = scopeOf(stages, known);
    if (scope.length === 0) known.only = either;
    if (scope.length === 0 || isHeldBy(known)) return true;
    notebook.advise(
      notebook.say(
        `The steps and “${words}” differ on what ${known.actor} approves, so both apply. Make them agree if one is out of date.`,
        `步骤与“${words}”对${known.actor}的审批范围说法不一，所以两者都会生效。如有一处已过时，请改成一致。`,
      ),
    );
  }
  return putInTheWay(stages, { ...constraint, person: known?.actor ?? person }, notebook);
}

function putInTheWay(
  stages: Stage[],
  constraint: Constraint,
  { subject, say, advise }: Notebook,
): boolean {
  const { words, person, either, channel, minutes } = constraint;
  const hasRoom = (): boolean =>
    stages.filter(({ kind }) => kind === "approval").length < MAX_APPROVALS;
  const { act, isForbidden } = actIn(words);
  const named = stageThatDoes(stages, act, subject.item);
  // "Never threaten legal action without asking" is about something that no step does.
  const isOutsideSteps = isForbidden && !named && either.length === 0 && !LETS_OUT.test(act);
  if (!hasRoom() || isOutsideSteps) return false;

  const origin = { question: "constraints" as const, answer: words };
  const gates: Stage[] = [];
  const newGate = (): Stage => {
    const gate = makeStage({
      kind: "approval",
      actor: person,
      origin,
      only: either,
      channel,
      minutes,
    });
    gates.push(gate);
    return gate;
  };
  if (
    named?.crafts.some(({ id }) => id === "write" || id === "calculate") &&
    named.duties.some(({ does }) => / and |并/.test(does))
  )
    advise(
      say(
        `“${named.origin.answer}” is one step, so “${words}” holds up all of it. Make it two rows if the approver must see what it prepares.`,
        `“${named.origin.answer}”是一个步骤，所以“${words}”会拦住整步。如果审批人要先看到成果，请拆成两行。`,
      ),
    );
  let next = named ?? pointOfNoReturn(stages, words);
  if (next === undefined) append(stages, newGate());
  else if (named) insertBefore(stages, named, newGate());
  else for (; next && hasRoom(); next = wayRound(stages, gates)) guard(stages, next, newGate());
  return true;
}

/** The work that the steps send to an approver. */
function scopeOf(stages: readonly Stage[], approval: Stage): Circumstance[] {
  const sent = stages.flatMap(({ links }) =>
    links.flatMap(({ to, when }) =>
      to === approval && when.kind === "condition"
        ? when.either.filter(({ measures }) => measures.length > 0 || !verdictOfWhen(when))
        : [],
    ),
  );
  return [...approval.only, ...sent];
}

/** Whether an approval of some work already holds all that `either` asks for. Empty asks for all. */
function covers(
  scope: readonly Circumstance[],
  either: readonly Circumstance[],
  item: string,
): boolean {
  const isSaid = ({ measures, words }: Circumstance): boolean =>
    measures.length > 0 ||
    scope.some((own) => own.measures.length === 0 && sharedTerms(words, own.words, item) > 0);
  return either.length > 0 && isSame(scope, either) && either.every(isSaid);
}

/** Whether both draw the line at the same values, and `some` takes at least what `others` does. */
function isSame(some: readonly Circumstance[], others: readonly Circumstance[]): boolean {
  const boundsOf = (either: readonly Circumstance[]) =>
    either.flatMap(({ measures }) =>
      measures.flatMap(({ name, bounds }) => bounds.map((bound) => ({ name, ...bound }))),
    );
  return boundsOf(others).every(({ name, operator, value }) =>
    boundsOf(some).some(
      (own) => own.name === name && own.value === value && own.operator.startsWith(operator),
    ),
  );
}
