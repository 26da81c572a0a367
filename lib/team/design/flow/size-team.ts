import { assure } from "../crafts/assure";
import type { Craft } from "../crafts/craft";
import { notify } from "../crafts/notify";
import { record } from "../crafts/record";
import type { Notebook } from "../notebook";
import { bestOf, sharedTerms } from "../read/clauses";
import type { Pain } from "../read/read-pains";
import type { System } from "../read/read-systems";
import { pointOfNoReturn } from "./place-gate";
import {
  always,
  append,
  commits,
  decides,
  END,
  insertBefore,
  inWords,
  makeStage,
  type Origin,
  type Stage,
  wordsOfStage,
} from "./stage";

/** With the coordinator, seven. */
const MAX_WORKERS = 6;

function workOf(stages: readonly Stage[]): Stage[] {
  return stages.filter(({ kind }) => kind === "work");
}

function countWorkers(stages: readonly Stage[]): number {
  return new Set(workOf(stages).map(({ actor }) => actor)).size;
}

function added(craft: Craft, actor: string, does: string, origin: Origin): Stage {
  return makeStage({ kind: "work", actor, origin, crafts: [craft], duties: [{ does, when: "" }] });
}

export function checkerDuty({ fill, say }: Notebook): { actor: string; does: string } {
  return {
    actor: say("Quality Checker", "质量复核员"),
    does: fill(
      say(
        "Checks the team's work on each {item} against the original records",
        "对照原始记录，复核团队为每个{item}所做的工作",
      ),
    ),
  };
}

/** Gives mistakes someone to catch them, unless a member already checks the others' work. */
export function addValidator(stages: Stage[], pains: readonly Pain[], notebook: Notebook): void {
  const pain = pains.find(({ kind }) => kind.needsValidator);
  const work = workOf(stages);
  if (!pain || work.slice(1).some(({ crafts }) => crafts[0]?.roleType === "validator")) return;
  const { actor, does } = checkerDuty(notebook);
  const origin = { question: "pains" as const, answer: pain.words };
  const checker = added(assure, actor, does, origin);
  const call = { ...origin, person: "", channel: null, minutes: null };
  checker.links.push({
    to: { kind: "referral", call },
    when: inWords(notebook.say("errors found", "发现错误")),
  });

  const final = pointOfNoReturn(stages, pain.words);
  if (final === undefined || final === work[0]) {
    append(stages, checker);
    return;
  }
  // An approver should see work that has been checked.
  const next = stages.slice(0, stages.indexOf(final) + 1).reduceRight((first, stage) => {
    const leadsThere = stage.kind === "approval" && stage.links.some(({ to }) => to === first);
    const isOnlyWay = stages.every(
      (other) => other === stage || other.links.every(({ to }) => to !== first),
    );
    return leadsThere && isOnlyWay && stages.indexOf(stage) > 1 ? stage : first;
  }, final);
  if (next === final) [checker.only, final.only] = [final.only, []];
  insertBefore(stages, next, checker);
}

/** A member for a way to the outside, or a system of record, that no step attends to. */
export function addSystemKeepers(
  stages: Stage[],
  systems: readonly System[],
  hasOutsider: boolean,
  notebook: Notebook,
): void {
  const { say, fill } = notebook;
  const isUnused = ({ name, kind }: System): boolean =>
    workOf(stages).every(
      (stage) =>
        sharedTerms(name, wordsOfStage(stage)) === 0 &&
        !stage.crafts.some(({ id }) => kind.crafts.includes(id)),
    );
  const books = systems.find((system) => system.kind.keeper === "data" && isUnused(system));
  const line = systems.find((system) => system.kind.keeper === "interface" && isUnused(system));
  if (books && countWorkers(stages) < MAX_WORKERS) {
    const does = say(
      `${fill("Records each {item} and its outcome")} in ${books.name}`,
      `${fill("把每个{item}及其结果")}记录到${books.name}`,
    );
    append(
      stages,
      added(record, say("Record Keeper", "记录员"), does, {
        question: "systems",
        answer: books.words,
      }),
    );
  }
  if (line && hasOutsider && countWorkers(stages) < MAX_WORKERS) {
    const does = say(
      `${fill("Tells {party} the outcome")} through ${line.name}`,
      `通过${line.name}${fill("把结果告知{party}")}`,
    );
    append(
      stages,
      added(notify, say("Correspondent", "联络员"), does, {
        question: "systems",
        answer: line.words,
      }),
    );
  }
}

/** Joins neighbours in a straight run until the team is small enough. A check is never joined. */
export function joinNeighbours(stages: Stage[]): void {
  while (countWorkers(stages) > MAX_WORKERS) {
    const isOnce = (stage: Stage): boolean =>
      stages.filter(({ actor }) => actor === stage.actor).length === 1;
    const sources = (stage: Stage): Stage[] =>
      stages.filter(({ links }) => links.some(({ to }) => to === stage));
    const second = bestOf(workOf(stages), (stage) => {
      const [first, ...others] = sources(stage);
      if (first?.kind !== "work" || others.length > 0 || first.links.length > 1) return 0;
      const isStraight =
        first.links[0]?.when.kind === "always" &&
        [first, stage].every((one) => isOnce(one) && one.only.length + one.schedules.length === 0);
      if (
        !isStraight ||
        stage.crafts[0]?.roleType === "validator" ||
        (decides(first) && commits(stage))
      )
        return 0;
      return (
        1 +
        4 * Number(first.crafts[0] === stage.crafts[0]) +
        Number(!commits(stage)) +
        Number(!decides(first))
      );
    });
    const [first] = second ? sources(second) : [];
    if (!first || !second) return;
    first.duties.push(...second.duties);
    first.crafts = [...new Set([...first.crafts, ...second.crafts])];
    first.links = second.links.length > 0 ? second.links : [always(END)];
    first.origin = { ...first.origin, answer: `${first.origin.answer}; ${second.origin.answer}` };
    stages.splice(stages.indexOf(second), 1);
  }
}
