import { craftsOf } from "../crafts/crafts";
import { findActor, readRecipients } from "../read/read-actor";
import type { Row } from "./sort-rows";
import { makeStage, type Stage } from "./stage";

/** Rows of one actor share a stage, unless the work has left it and been handed back in between. */
export function groupStages(rows: readonly Row[]): Map<Stage, Row[]> {
  const groups = new Map<Stage, Row[]>();
  const actors = rows.map(({ who }) => who);
  for (const [at, row] of rows.entries()) {
    if (row.kind === "outside") continue;
    const [open, own = []] =
      [...groups].findLast(([{ actor, kind }]) => actor === row.who && kind === row.kind) ?? [];
    const since = rows
      .slice(rows.findLastIndex((other) => own.includes(other)) + 1, at)
      .filter(({ kind }) => kind !== "outside");
    const isHandedBack = since.some(({ handsTo }) =>
      readRecipients(handsTo, actors).names.some((name) => findActor(name, actors) === row.who),
    );
    const isBranch =
      row.timing.kind === "otherwise" ||
      (row.timing.kind === "condition" && own.some(({ timing }) => timing.kind === "condition"));
    const repeats = row.does === "" || own.some(({ does }) => does === row.does);
    const continues = since.length === 0 || repeats || (isBranch && !isHandedBack);
    const origin = { question: "steps" as const, answer: row.quote };
    const stage = open && continues ? open : makeStage({ kind: row.kind, actor: row.who, origin });
    groups.set(stage, [...(groups.get(stage) ?? []), row]);
  }
  for (const [stage, own] of groups) describe(stage, own);
  return groups;
}

function describe(stage: Stage, rows: readonly Row[]): void {
  for (const { does, when, timing } of rows) {
    const isKept = ["timing", "deadline", "schedule"].includes(timing.kind);
    if (does !== "" && !stage.duties.some((duty) => duty.does === does))
      stage.duties.push({ does, when: isKept ? when : "" });
    if (timing.kind === "schedule") stage.schedules.push(timing.cron);
    if (timing.kind === "deadline") stage.minutes = timing.minutes;
  }
  stage.origin.answer = rows.map(({ quote }) => quote).join("; ");
  if (stage.kind === "work")
    stage.crafts = craftsOf(stage.duties.map(({ does }) => does).join(", "), stage.actor);
}
