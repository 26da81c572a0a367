import type { Notebook } from "../notebook";
import { verdictOfWhen, type When } from "../read/read-when";
import { always, decides, END, inWords, isAhead, isBehind, isStage, type Stage } from "./stage";

/** Supplies the handovers that the rows leave unsaid, so that work reaches every stage and ends. */
export function joinStages(stages: Stage[], notebook: Notebook): void {
  for (const stage of stages.slice(1)) leadTo(stages, stage);
  for (const stage of stages) {
    for (const link of stage.links) {
      if (link.when.kind !== "always") continue;
      if (isBehind(stages, stage, link.to))
        link.when = inWords(notebook.say("needs changes", "需要修改"));
      else if (link.isChoice) link.when = inWords(choiceOf(stage, link.to, notebook));
    }
    const goesOn = stage.links.some(
      ({ to, when }) => !isBehind(stages, stage, to) && verdictOfWhen(when) !== "bad",
    );
    if (!goesOn) stage.links.push(always(END));
  }
  const [dispatch, first] = stages;
  if (dispatch && first) dispatch.schedules = first.schedules.splice(0);
}

function choiceOf(from: Stage, to: Stage["links"][number]["to"], { say }: Notebook): string {
  if (isStage(to)) return say(`for ${to.actor}`, `转${to.actor}`);
  return from.kind === "approval" ? say("rejected", "驳回") : say("settled here", "就此办结");
}

function leadTo(stages: readonly Stage[], stage: Stage): void {
  const earlier = stages.slice(0, stages.indexOf(stage));
  const only: When = { kind: "condition", either: stage.only };
  const verdict = stage.only.length > 0 ? verdictOfWhen(only) : null;
  const incoming = (): { from: Stage; link: Stage["links"][number] }[] =>
    earlier.flatMap((from) =>
      from.links.filter(({ to }) => to === stage).map((link) => ({ from, link })),
    );
  if (incoming().length === 0) {
    const from = (verdict === "bad" && earlier.findLast(decides)) || predecessorOf(stages, stage);
    from?.links.push(always(stage));
  }
  if (stage.only.length === 0) return;

  // "If approved" on this row is the decision of whoever hands to it.
  const links = incoming();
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
