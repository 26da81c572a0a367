import { craftsOf } from "../crafts/crafts";
import type { Notebook } from "../notebook";
import { bestOf, sharedTerms } from "../read/clauses";
import { findActor } from "../read/read-actor";
import type { Constraint } from "../read/read-constraints";
import { type Circumstance, verdictOfWhen } from "../read/read-when";
import {
  append,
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

/** Puts approvals and referrals in the work's way. Returns the constraints that it placed. */
export function addGates(
  stages: Stage[],
  constraints: readonly Constraint[],
  notebook: Notebook,
): Set<Constraint> {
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

export function commits(stage: Stage): boolean {
  return stage.crafts.some((craft) => craft.commits);
}

/** The stage that does what cannot be taken back: the one that the words name, if they do. */
export function pointOfNoReturn(stages: readonly Stage[], words: string): Stage | undefined {
  const named = craftsOf(/(?:before|until) (.*)/i.exec(words)?.[1] ?? words);
  const work = stages.filter(({ kind }) => kind === "work");
  const isFirst = (stage: Stage): boolean => stage === work[0] && work.length > 1;
  return bestOf(work, (stage) => {
    const final = stage.crafts.filter(
      ({ commits, id }) => commits || (id === "notify" && !isFirst(stage)),
    );
    const isNamed = final.some((craft) => named.includes(craft));
    return final.length === 0
      ? 0
      : 1 + 2 * Number(commits(stage)) + 3 * Number(isNamed) - Number(isFirst(stage));
  });
}

function addApproval(stages: Stage[], constraint: Constraint, notebook: Notebook): boolean {
  const { words, either, channel, minutes } = constraint;
  const approvals = stages.filter(({ kind }) => kind === "approval");
  const actor = findActor(
    constraint.person,
    approvals.map((stage) => stage.actor),
  );
  const known =
    approvals.find((stage) => stage.actor === actor) ??
    approvals.find(
      (stage) =>
        constraint.person === "" && (either.length === 0 || isSame(scopeOf(stages, stage), either)),
    );
  if (known) {
    known.channel = channel ?? known.channel;
    known.minutes = minutes ?? known.minutes;
    const scope = scopeOf(stages, known);
    if (scope.length === 0) known.only = either;
    const isMeasured = either.some(({ measures }) => measures.length > 0);
    if (scope.length === 0 || !isMeasured || isSame(scope, either)) return true;
    notebook.advise(
      notebook.say(
        `The steps and “${words}” differ on what ${known.actor} approves, so both apply. Make them agree if one is out of date.`,
        `步骤与“${words}”对${known.actor}的审批范围说法不一，所以两者都会生效。如有一处已过时，请改成一致。`,
      ),
    );
  }
  if (approvals.length >= MAX_APPROVALS) return false;
  const origin = { question: "constraints" as const, answer: words };
  const gate = makeStage({
    kind: "approval",
    actor: known?.actor ?? constraint.person,
    origin,
    only: either,
    channel,
    minutes,
  });
  const next = pointOfNoReturn(stages, words);
  if (next) insertBefore(stages, next, gate);
  else append(stages, gate);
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

function isSame(some: readonly Circumstance[], others: readonly Circumstance[]): boolean {
  const bounds = (either: readonly Circumstance[]): string[] =>
    either.flatMap(({ measures }) =>
      measures.map(({ name, bounds }) => JSON.stringify([name, bounds])),
    );
  return bounds(others).every((bound) => bounds(some).includes(bound));
}
