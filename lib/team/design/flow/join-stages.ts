import type { Notebook } from "../notebook";
import { verdictOfWhen, type When } from "../read/read-when";
import {
  always,
  commits,
  decides,
  divert,
  END,
  inWords,
  isAhead,
  isBehind,
  isStage,
  type Link,
  type Stage,
  type Target,
} from "./stage";

/** Supplies the handovers that the rows leave unsaid, so that work reaches every stage and ends. */
export function joinStages(stages: Stage[], notebook: Notebook): void {
  // Steps on one schedule are one run, which the first of them starts.
  const started = new Set<string>();
  for (const stage of stages)
    stage.schedules = stage.schedules.filter((cron) => !started.has(cron) && started.add(cron));
  // On a step that is handed its work, "Fridays" says when. As a trigger it would skip every check.
  for (const stage of stages.slice(2))
    if (commits(stage) || incomingTo(stages, stage).length > 0) stage.schedules = [];
  for (const stage of stages.slice(1)) leadTo(stages, stage);
  for (const stage of stages) {
    for (const link of stage.links) link.when = conditionFor(stages, stage, link, notebook);
    const goesOn = stage.links.some(
      ({ to, when }) => !isBehind(stages, stage, to) && verdictOfWhen(when) !== "bad",
    );
    if (!goesOn) stage.links.push(always(END));
  }
  const [dispatch, first] = stages;
  if (dispatch && first) dispatch.schedules = first.schedules.splice(0);
}

/** Going back, or choosing one of several, takes a decision even where the row names none. */
function conditionFor(stages: readonly Stage[], from: Stage, link: Link, notebook: Notebook): When {
  const { to, when, isChoice } = link;
  const rework = notebook.say("needs changes", "需要修改");
  const goesBack = isBehind(stages, from, to);
  if (when.kind === "condition") {
    // An amount is the same the second time round, so by itself it would loop for ever.
    return goesBack
      ? {
          ...when,
          either: when.either.map(({ measures, words }) => ({ measures, words: words || rework })),
        }
      : when;
  }
  const isElse =
    when.kind === "otherwise" &&
    from.links.some(
      (other) =>
        other.when.kind === "condition" &&
        verdictOfWhen(other.when) === "good" &&
        !isBehind(stages, from, other.to),
    );
  if (
    goesBack &&
    (!isElse || from.links.some((other) => other !== link && other.when.kind !== "condition"))
  )
    return inWords(rework);
  return isChoice ? inWords(choiceOf(from, to, notebook)) : when;
}

function choiceOf(from: Stage, to: Target, { say }: Notebook): string {
  if (isStage(to)) return say(`for ${to.actor}`, `转${to.actor}`);
  return from.kind === "approval" ? say("rejected", "驳回") : say("settled here", "就此办结");
}

function incomingTo(stages: readonly Stage[], stage: Stage): { from: Stage; link: Link }[] {
  return stages
    .slice(0, stages.indexOf(stage))
    .flatMap((from) => from.links.filter(({ to }) => to === stage).map((link) => ({ from, link })));
}

/** An approver to whom no row hands work takes whatever would go straight to the step after them. */
function intercept(stages: readonly Stage[], approval: Stage): boolean {
  const at = stages.indexOf(approval);
  const onward = approval.links.find(({ to }) => isAhead(stages, approval, to))?.to;
  const next = onward ?? stages.slice(at).find(({ kind }) => kind === "work");
  // "Under $500, straight to Finance" is meant to pass the approver by.
  const isExempt = ({ when }: Link): boolean =>
    when.kind === "condition" && when.either.some(({ measures }) => measures.length > 0);
  const passing = stages
    .slice(0, at)
    .flatMap(({ links }) => links.filter((link) => link.to === next && !isExempt(link)));
  for (const link of passing) divert(link, approval);
  if (next && passing.length > 0 && approval.links.length === 0) approval.links.push(always(next));
  return passing.length > 0;
}

function leadTo(stages: readonly Stage[], stage: Stage): void {
  const earlier = stages.slice(0, stages.indexOf(stage));
  const only: When = { kind: "condition", either: stage.only };
  const verdict = stage.only.length > 0 ? verdictOfWhen(only) : null;
  if (
    stage.kind === "approval" &&
    incomingTo(stages, stage).length === 0 &&
    intercept(stages, stage)
  )
    return;
  if (incomingTo(stages, stage).length === 0) {
    const from = (verdict === "bad" && earlier.findLast(decides)) || predecessorOf(stages, stage);
    from?.links.push(always(stage));
  }
  if (stage.only.length === 0) return;

  // "If approved" on this row is the decision of whoever hands to it.
  const links = incomingTo(stages, stage);
  const isChosen = links.some(({ link }) => link.isChoice || link.when.kind === "condition");
  if (verdict === null && !isChosen) return;
  const isSettled = verdict === "good" && earlier.some(decides);
  for (const { from, link } of links)
    if (link.when.kind === "always" && (decides(from) || !isSettled)) link.when = only;
  const isMeasured = stage.only.some(({ measures }) => measures.length > 0);
  const isMoved = links.every(({ link }) => link.when === only);
  stage.only =
    isMeasured && !isMoved ? stage.only.map(({ measures }) => ({ measures, words: "" })) : [];
}

/** Where work that no row hands to this stage comes from. None, if its schedule starts it. */
function predecessorOf(stages: readonly Stage[], stage: Stage): Stage | undefined {
  const earlier = stages.slice(0, stages.indexOf(stage));
  const isRefusal = (other: Stage): boolean =>
    earlier.some(({ links }) =>
      links.some(({ to, when }) => to === other && verdictOfWhen(when) === "bad"),
    ) &&
    earlier.every(({ links }) =>
      links.every(({ to, when }) => to !== other || verdictOfWhen(when) === "bad"),
    );
  const previous = earlier.findLast((other) => !isRefusal(other));
  if (previous === undefined || previous.kind === "dispatch") return previous;
  const plain = previous.links.filter(
    ({ to, when }) => when.kind === "always" && !isBehind(stages, previous, to),
  );
  if (stage.schedules.length > 0 && plain.length > 0 && stage.kind === "work") return undefined;
  const onward = plain.find(({ to }) => isAhead(stages, previous, to));
  if (onward && stage.kind === "work" && stage.only.length === 0)
    return earlier.find(({ links }) => links.some(({ to }) => to === previous));
  previous.links = previous.links.filter((link) => !plain.includes(link));
  if (stage.links.length === 0 && onward && isAhead(stages, stage, onward.to))
    stage.links.push(onward);
  return previous;
}
