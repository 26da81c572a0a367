import { general } from "../crafts/general";
import type { Notebook } from "../notebook";
import { sharedTerms } from "../read/clauses";
import { findActor, isOutsider, isSenior, readRecipients } from "../read/read-actor";
import { verdictOfWhen, type When } from "../read/read-when";
import { groupStages } from "./group-stages";
import { joinStages } from "./join-stages";
import { type Row, SENDS_BACK } from "./sort-rows";
import { decides, END, inWords, isStage, makeStage, type Stage, type Target } from "./stage";

interface Sketch {
  stages: Stage[];
  actors: string[];
  systems: string;
  notebook: Notebook;
}

/** The stages in order, the coordinator's first, with the handovers that the rows describe. */
export function linkStages(rows: readonly Row[], systems: string, notebook: Notebook): Stage[] {
  const groups = groupStages(rows);
  const origin = { question: "steps" as const, answer: rows[0]?.quote ?? "" };
  const stages = [makeStage({ kind: "dispatch", actor: "", origin }), ...groups.keys()];
  const sketch = { stages, actors: rows.map(({ who }) => who), systems, notebook };
  for (const [stage, own] of groups) for (const row of own) linkRow(sketch, stage, row, own);
  joinStages(stages, notebook);
  return stages;
}

function linkRow(sketch: Sketch, stage: Stage, row: Row, rows: readonly Row[]): void {
  const { names, either } = readRecipients(row.handsTo, sketch.actors);
  const stated = conditionIn(row);
  const targets = [...new Set(names.map((name) => targetOf(sketch, stage, name, row)))];
  const isEntry = isEntryCondition(sketch.stages, stage, stated, targets, rows);
  if (isEntry && stated.kind === "condition") stage.only = stated.either;
  const when: When = isEntry ? { kind: "always" } : stated;
  const duty = stage.duties.find(({ does }) => does === row.does);
  if (targets.length === 0 && when.kind === "condition") {
    const isBranch = rows.some(
      (other) => other !== row && other.handsTo !== "" && other.timing.kind === "condition",
    );
    if (isBranch || verdictOfWhen(when) === "bad") targets.push(END);
    if (duty && !isBranch) duty.when = row.when;
  }

  // "To the warehouse and the customer" goes on to the warehouse.
  const onward =
    either || targets.every((to) => to === END) ? targets : targets.filter((to) => to !== END);
  for (const to of onward) stage.links.push({ to, when, isChoice: either && onward.length > 1 });
}

function conditionIn({ timing, does }: Row): When {
  if (timing.kind === "condition" || timing.kind === "otherwise") return timing;
  const refusal = SENDS_BACK.exec(does)?.[0];
  if (refusal === undefined) return { kind: "always" };
  return inWords(/^\w/.test(refusal) ? "rejected" : "驳回");
}

/** A "when" says either which work the row is done for, or which work it hands on. */
function isEntryCondition(
  stages: readonly Stage[],
  stage: Stage,
  when: When,
  targets: readonly Target[],
  rows: readonly Row[],
): boolean {
  const isAlone = rows.filter(({ timing }) => timing.kind === "condition").length === 1;
  const isFirstRow = rows[0]?.timing === when;
  const verdict = verdictOfWhen(when);
  const previous = stages[stages.indexOf(stage) - 1];
  if (when.kind !== "condition" || !isFirstRow) return false;
  if (stage.kind === "approval") {
    const goesHigher = targets.some(({ kind }) => kind === "approval");
    const isAlreadySifted = previous?.links.some(
      (link) => link.to === stage && link.when.kind === "condition",
    );
    const isTiered =
      rows.filter(({ timing }) => timing.kind === "condition" && !verdictOfWhen(timing)).length > 1;
    return verdict === null && !isTiered && !(goesHigher && isAlreadySifted);
  }
  if (!isAlone || previous?.kind === "dispatch") return false;
  const onward = targets.filter((to) => to !== END);
  if (onward.length === 0) return rows.length === 1 && !(verdict === "bad" && decides(stage));
  if (verdict === null && stages.some((other) => isChosen(other, stage))) return true;
  if (verdict === "good") return !decides(stage);
  if (verdict === "bad") return previous?.kind === "approval" && !decides(stage);
  if (decides(stage) && when.either.every(({ measures }) => measures.length === 0)) return false;
  const scores = stage.crafts.some(({ id }) => id === "assess" || id === "triage");
  return !scores && !onward.some((to) => !isStage(to) || decides(to));
}

function isChosen(from: Stage, stage: Stage): boolean {
  return from.links.some(({ to, isChoice }) => to === stage && isChoice);
}

function targetOf(sketch: Sketch, from: Stage, name: string, row: Row): Target {
  const { stages, notebook } = sketch;
  const actor = findActor(name, sketch.actors);
  const at = stages.indexOf(from);
  const own = stages.filter((stage) => stage.kind !== "dispatch" && stage.actor === actor);
  const ahead = own.find((stage) => stages.indexOf(stage) > at);
  if (ahead) return ahead;
  const behind = own.findLast((stage) => stage !== from && stage.kind === "work");
  const origin = { question: "steps" as const, answer: row.quote };
  if (behind) {
    const isRework =
      conditionIn(row).kind !== "always" && verdictOfWhen(conditionIn(row)) !== "good";
    if (isRework || (decides(from) && from.kind === "work" && conditionIn(row).kind === "always"))
      return behind;
    if (from.kind === "approval") return stages[at + 1] ?? END;
    const does = notebook.fill(
      notebook.say("Takes the finished {item} back and closes it", "收回办完的{item}并结案"),
    );
    const closing = makeStage({
      kind: "work",
      actor: behind.actor,
      origin,
      duties: [{ does, when: "" }],
      crafts: [general],
    });
    stages.push(closing);
    return closing;
  }
  if (actor !== undefined || isOutsider(name) || sharedTerms(name, sketch.systems) > 0) return END;

  const isConditional = row.timing.kind === "condition" && verdictOfWhen(row.timing) !== "good";
  const hasRoom = stages.filter(({ kind }) => kind === "approval").length < 5;
  if (
    isSenior(name) &&
    hasRoom &&
    (isConditional
      ? !verdictOfWhen(row.timing)
      : from.kind === "work" && /approv|sign|审批|签字/i.test(row.quote))
  ) {
    const approval = makeStage({ kind: "approval", actor: name, origin });
    stages.splice(at + 1, 0, approval);
    return approval;
  }
  notebook.advise(
    notebook.say(
      `Work is handed to “${name}”, but no row says what they do, so they stay outside the team. Add a row to make them a member.`,
      `步骤里把工作交给了“${name}”，但没有一行说明对方做什么，所以没有纳入团队。补上一行即可成为成员。`,
    ),
  );
  if (!isConditional) return END;
  return { kind: "referral", call: { ...origin, person: name, channel: null, minutes: null } };
}
