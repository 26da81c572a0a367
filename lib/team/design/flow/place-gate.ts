import { craftsOf } from "../crafts/crafts";
import { bestOf, sharedTerms } from "../read/clauses";
import { always, commits, insertBefore, isAhead, isStage, type Stage } from "./stage";

/** The stage that does what cannot be taken back: the one that the words name, if they do. */
export function pointOfNoReturn(stages: readonly Stage[], words: string): Stage | undefined {
  const named = craftsOf(/(?:before|until) (.*)/i.exec(words)?.[1] ?? words);
  const work = stages.filter(isHandedWork);
  const isFirst = (stage: Stage): boolean => stage === work[0] && work.length > 1;
  return bestOf(work, (stage) => {
    const final = stage.crafts.filter(
      ({ commits, id }) => commits || (/notify|chase/.test(id) && !isFirst(stage)),
    );
    const isNamed = final.some((craft) => craft.commits && named.includes(craft));
    return final.length === 0
      ? 0
      : 1 + 2 * Number(commits(stage)) + 3 * Number(isNamed) - Number(isFirst(stage));
  });
}

/** The stage whose own words do the act: "posting" is done by "prepares and posts journals". */
export function stageThatDoes(
  stages: readonly Stage[],
  act: string,
  item: string,
): Stage | undefined {
  const roots = rootsOf(act).filter((root) => !rootsOf(item).includes(root));
  const named = craftsOf(act).filter(({ commits }) => commits);
  return bestOf(stages.filter(isHandedWork), (stage) => {
    const does = stage.duties.map((duty) => duty.does).join(" ");
    const shared =
      rootsOf(does).filter((root) => roots.includes(root)).length +
      (/\p{sc=Han}/u.test(act) ? sharedTerms(act, does, item) : 0) +
      2 * Number(stage.crafts.some((craft) => named.includes(craft)));
    const onlyJudges = stage.crafts.every(({ judges }) => judges);
    return shared === 0 || onlyJudges ? 0 : shared + 2 * Number(commits(stage));
  });
}

/** Coarser than a stem, so that "signed" meets "signature" and "paid" meets "pays". */
function rootsOf(text: string): string[] {
  const words = text
    .toLowerCase()
    .replace(/\bpa(?:id|y\w*)/g, "pays")
    .replace(/\bsent\b/g, "send")
    .replace(/\b(?:gets?|they|them|their|that|this|with|been|being|goes|any\w+|every\w*)\b/g, "");
  return words.match(/\b[a-z]{4}/g) ?? [];
}

/** Nothing can stand in the way of a stage that its own schedule starts. */
function isHandedWork({ kind, schedules }: Stage): boolean {
  return kind === "work" && schedules.length === 0;
}

/** Puts the gate before `next`, and before whatever starts side by side with it. */
export function guard(stages: Stage[], next: Stage, gate: Stage): void {
  const [from, ...others] = stages.filter(({ links }) => links.some(({ to }) => to === next));
  const together = from?.links.filter(
    ({ to, when }) => when.kind === "always" && isAhead(stages, from, to),
  );
  if (
    !from ||
    others.length > 0 ||
    !together?.some(({ to }) => to === next) ||
    together.length < 2
  ) {
    insertBefore(stages, next, gate);
    return;
  }
  gate.links = together;
  from.links = [...from.links.filter((link) => !together.includes(link)), always(gate)];
  stages.splice(stages.indexOf(from) + 1, 0, gate);
}

/** A stage on another branch that commits to something without meeting any of the gates. */
export function wayRound(stages: readonly Stage[], gates: readonly Stage[]): Stage | undefined {
  const reached = (isOpen: (stage: Stage) => boolean, start: readonly Stage[]): Set<Stage> => {
    const seen = new Set(start);
    for (const stage of seen)
      if (isOpen(stage))
        for (const { to } of stage.links)
          if (isStage(to) && isAhead(stages, stage, to)) seen.add(to);
    return seen;
  };
  const unguarded = reached((stage) => !gates.includes(stage), stages.slice(0, 1));
  const leadsToGate = (stage: Stage): boolean =>
    gates.some((gate) => reached(() => true, [stage]).has(gate));
  return stages.find(
    (stage) => unguarded.has(stage) && isHandedWork(stage) && commits(stage) && !leadsToGate(stage),
  );
}
