import type { Pattern } from "../../vocabulary";
import type { Notebook } from "../notebook";
import {
  always,
  decides,
  END,
  isAhead,
  isBehind,
  isStage,
  type Link,
  type Stage,
  type Target,
} from "./stage";

/** The links of a stage that hand the same work to several at once. */
function fanOuts(stages: readonly Stage[], stage: Stage): Link[][] {
  const forward = stage.links.filter(({ to }) => isAhead(stages, stage, to));
  const keyOf = ({ when }: Link): string => (when.kind === "condition" ? JSON.stringify(when) : "");
  const whens = [...new Set(forward.map(keyOf))];
  return whens
    .map((when) => forward.filter((link) => keyOf(link) === when))
    .map((links) => links.filter((link, at) => links.findIndex(({ to }) => to === link.to) === at))
    .filter((links) => links.length > 1);
}

/** Whether the work simply ends there, with a member that has no other stage. */
function isLast(stages: readonly Stage[], target: Target): boolean {
  if (target.kind !== "work" || target.links.some(({ to }) => to !== END)) return false;
  return stages.every(
    (other) => other === target || other.kind !== "work" || other.actor !== target.actor,
  );
}

/** The pattern that the handovers already have, and the stage that shows it. */
export function patternOf(
  stages: readonly Stage[],
  { say }: Notebook,
): { pattern: Pattern; shownBy: Stage | undefined; because: string } {
  const work = stages.filter(({ kind }) => kind === "work");
  const returnedTo = work.filter(
    (stage) =>
      work.some((other) => other.actor === stage.actor && isAhead(stages, other, stage)) ||
      stages.some(
        (from) => from.links.some(({ to }) => to === stage) && isBehind(stages, from, stage),
      ),
  );
  const returns = new Set(returnedTo.map(({ actor }) => actor)).size;
  const spreading = stages.find((stage) => fanOuts(stages, stage).length > 0);
  const consumers = spreading ? fanOuts(stages, spreading).flat() : [];
  const allEnd = consumers.every(({ to }) => isLast(stages, to));

  if (spreading && allEnd && returns === 0) {
    const because = say(
      "One step hands the same work to several, and none hands it on.",
      "一个环节把同一份工作同时交给多方，之后不再流转。",
    );
    return { pattern: "broadcast", shownBy: spreading, because };
  }
  // A member cannot hand to itself, so a coordinator must carry its work past an approver.
  const resumes = work.some(({ actor, links }) =>
    links.some(
      ({ to }) =>
        to.kind === "approval" &&
        to.links.some((link) => isStage(link.to) && link.to.actor === actor),
    ),
  );
  if (spreading || (returns > 1 && !resumes)) {
    const because = spreading
      ? say(
          "Work splits, runs side by side and is handed on again.",
          "工作先分头并行，之后还要继续流转。",
        )
      : say("Work passes back and forth among several people.", "工作在多人之间来回流转。");
    return { pattern: "mesh", shownBy: spreading ?? returnedTo[0], because };
  }
  if (returns > 0) {
    const because = say(
      "Work comes back to someone who has had it, so the coordinator tracks whose turn it is.",
      "工作会回到经手过的人手里，所以由协调者掌握轮到谁。",
    );
    return { pattern: "hub-and-spoke", shownBy: returnedTo[0], because };
  }
  const because = say(
    "Each step hands forward, and nothing comes back.",
    "每一步都只向后交接，没有回头。",
  );
  return { pattern: "pipeline", shownBy: work[0], because };
}

/** Changes the handovers that the pattern does not allow, and says so. */
export function obeyPattern(stages: Stage[], pattern: Pattern, notebook: Notebook): void {
  const { say } = notebook;
  if (pattern === "mesh") return;
  if (pattern === "broadcast") spreadOut(stages, notebook);
  for (const stage of stages) {
    for (const links of fanOuts(stages, stage))
      if (pattern !== "broadcast" || !links.every(({ to }) => isLast(stages, to)))
        takeInTurn(stages, stage, links, notebook);
    if (pattern !== "pipeline") continue;
    for (const link of stage.links.filter(({ to }) => isBehind(stages, stage, to))) {
      const call = { ...stage.origin, person: "", channel: null, minutes: null };
      link.to = stage.kind === "approval" ? END : { kind: "referral", call };
      notebook.advise(
        say(
          `A pipeline cannot send work back, so what “${stage.actor}” would return stops with a person. Choose hub-and-spoke to keep the loop.`,
          `流水线不能退回工作，所以“${stage.actor}”要退回的内容改为交人工处理。想保留返工，请选择中心辐射模式。`,
        ),
      );
    }
  }
}

function takeInTurn(stages: Stage[], from: Stage, links: Link[], notebook: Notebook): void {
  const turns = stages.filter((stage) => links.some(({ to }) => to === stage));
  from.links = from.links.filter((link) => !links.includes(link) || link.to === turns[0]);
  for (const [at, stage] of turns.entries()) {
    const next = turns[at + 1];
    if (next === undefined) break;
    const plain = stage.links.filter(
      ({ to, when }) => when.kind !== "condition" && !isBehind(stages, stage, to),
    );
    stage.links = [...stage.links.filter((link) => !plain.includes(link)), always(next)];
    // What it led to must still be reached: after the others if it can be, else in its turn.
    for (const link of plain.filter(({ to }) => isStage(to) && to !== next)) {
      const heir = isAhead(stages, next, link.to) ? next : stage;
      if (heir.links.some(({ to }) => to === link.to)) continue;
      heir.links = [
        ...heir.links.filter(({ to, when }) => to !== END || when.kind !== "always"),
        link,
      ];
    }
  }
  const names = notebook.list(turns.map(({ actor }) => actor));
  notebook.advise(
    notebook.say(
      `${names} work side by side today, and take turns in this pattern. Choose mesh to keep them parallel.`,
      `${names}现在是并行的，在这种模式下改为依次进行。想保持并行，请选择网状模式。`,
    ),
  );
}

/** The straight run that ends the process starts all at once. What must wait for a check still does. */
function spreadOut(stages: Stage[], { say, advise }: Notebook): void {
  if (stages.some((stage) => fanOuts(stages, stage).length > 0)) return;
  const isStraight = (stage: Stage, at: number): boolean =>
    stage.kind === "work" &&
    at > 1 &&
    !decides(stage) &&
    stage.only.length === 0 &&
    stage.links.every(({ to, when }) => when.kind === "always" && to === (stages[at + 1] ?? END));
  const [head, ...rest] = stages.slice(
    stages.findLastIndex((stage, at) => !isStraight(stage, at)) + 1,
  );
  if (!head || rest.length === 0) {
    advise(
      say(
        "Each step needs the one before it, so nothing runs side by side. A pipeline would fit better.",
        "每一步都依赖上一步，没有可以并行的环节，流水线模式更合适。",
      ),
    );
    return;
  }
  for (const stage of [head, ...rest]) stage.links = [always(END)];
  for (const stage of stages)
    stage.links = stage.links.flatMap((link) =>
      link.to === head
        ? [head, ...rest.filter((to) => !stage.links.some((other) => other.to === to))].map(
            (to) => ({ ...link, to }),
          )
        : [link],
    );
  advise(
    say(
      `In a broadcast, the steps from “${head.actor}” on start together. Check that none needs another's result.`,
      `在广播模式下，从“${head.actor}”起的各步会同时开始，请确认它们互不依赖。`,
    ),
  );
}
