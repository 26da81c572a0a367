import { withoutStop } from "@/lib/agent/compose/sentences";
import { TEXT } from "../../templates/field-schemas";
import { coordinate } from "../crafts/coordinate";
import type { Craft } from "../crafts/craft";
import { general } from "../crafts/general";
import type { Row } from "../flow/sort-rows";
import type { Stage } from "../flow/stage";
import type { Wiring } from "../flow/wiring";
import type { Notebook } from "../notebook";
import { withField } from "../schemas";
import type { Seat } from "../seat";
import { personOf } from "../shape/escalation-of";
import type { Voice } from "../voice";
import { orderOf } from "./order-of";

export function declareItem(
  { member }: Seat,
  { subject, fill, say }: Voice,
  isRequired = true,
): void {
  const id = {
    ...TEXT,
    description: fill(say("The {item}'s id.", "{item}的编号。")),
    examples: ["1042"],
  };
  const details = {
    ...TEXT,
    description: say("What was sent, in the sender's words.", "收到的原始内容。"),
  };
  member.inputSchema = withField(
    withField(member.inputSchema, `${subject.key}.id`, id, isRequired),
    `${subject.key}.details`,
    details,
    false,
  );
}

export function declareResult(
  { member }: Seat,
  key: string,
  craft: Craft,
  { fill, language }: Voice,
  isRequired = true,
): void {
  const field = { ...TEXT, description: fill(craft[language].result) };
  member.outputSchema = withField(member.outputSchema, `${key}.${craft.field}`, field, isRequired);
}

function sourceOf({ duties }: Stage, { say }: Voice): string {
  const step = withoutStop(duties[0]?.does ?? "");
  return step && say(`From the step “${step}”. `, `来自“${step}”这一步。`);
}

/** A member on a schedule of its own has nobody to require anything of. */
function startsItself(cast: Wiring["cast"], seat: Seat): boolean {
  return [...cast].some(
    ([stage, one]) => one === seat && stage.kind === "work" && stage.schedules.length > 0,
  );
}

/** What starts each member, what it is given and what it adds. */
export function declareWork(
  { cast, keys, routes }: Wiring,
  rows: readonly Row[],
  event: string,
  notebook: Notebook,
): void {
  const craftOf = (stage: Stage): Craft =>
    stage.kind === "dispatch" ? coordinate : (stage.crafts[0] ?? general);
  const opening = rows.slice(
    0,
    rows.findIndex(({ kind }) => kind !== "outside"),
  );
  for (const [stage, seat] of cast) {
    const { member } = seat;
    const isOnlyStage = [...cast.values()].filter((one) => one === seat).length === 1;
    declareItem(seat, notebook, !startsItself(cast, seat));
    declareResult(seat, keys.get(stage) ?? "", craftOf(stage), notebook, isOnlyStage);
    for (const [from, own] of routes) {
      if (from.kind !== "work" || cast.get(from) === seat || !own.some(({ to }) => to === stage))
        continue;
      const given = {
        ...TEXT,
        description: `${sourceOf(from, notebook)}${notebook.fill(craftOf(from)[notebook.language].result)}`,
      };
      member.inputSchema = withField(
        member.inputSchema,
        `${keys.get(from)}.${craftOf(from).field}`,
        given,
        false,
      );
    }
    const crons = [...stage.schedules];
    if (stage.kind === "dispatch") {
      crons.push(
        ...opening.flatMap(({ timing }) => (timing.kind === "schedule" ? [timing.cron] : [])),
      );
      if (crons.length === 0 || opening.length > 0)
        member.triggers.push({ kind: "event", value: event });
    }
    for (const value of new Set(crons)) {
      if (/ 28 \* \*$/.test(value) && !stage.origin.answer.includes("28"))
        notebook.advise(
          notebook.say(
            "A schedule cannot name the last day of a month, so the work starts on the 28th. Change the trigger if that is too early.",
            "定时计划无法表示“每月最后一天”，所以定在 28 日启动。如果太早，请修改触发条件。",
          ),
        );
      member.triggers.push({ kind: "schedule", value });
      notebook.explain(
        "triggers",
        "steps",
        stage.origin.answer,
        notebook.say(
          `The ${member.role} starts on the schedule \`${value}\`.`,
          `${member.role}按计划 \`${value}\` 启动。`,
        ),
      );
    }
  }
}

/** Tells each member its place in the process, explains who is no member, and returns the mission. */
export function describeFlow(
  stages: readonly Stage[],
  { cast }: Wiring,
  rows: readonly Row[],
  notebook: Notebook,
): string {
  const { say, fill, explain } = notebook;
  const [manager, first] = cast.values();
  const outside = rows.filter(({ kind }) => kind === "outside");
  for (const row of outside) {
    const opens = rows.slice(0, rows.indexOf(row)).every(({ kind }) => kind === "outside");
    explain(
      "triggers",
      "steps",
      row.quote,
      opens
        ? say(
            `“${row.who}” is outside the team, and starts its work.`,
            `“${row.who}”在团队之外，是工作的发起方。`,
          )
        : say(
            `“${row.who}” is outside the team, so this is something to wait for.`,
            `“${row.who}”在团队之外，团队只能等待这一步。`,
          ),
    );
    const doing = say(
      `“${row.who} ${withoutStop(row.does).replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase())}”`,
      `“${row.who}${withoutStop(row.does)}”`,
    );
    const following = rows.slice(rows.indexOf(row)).find(({ kind }) => kind === "work");
    const seat = [...cast].find(
      ([stage]) => stage.kind === "work" && stage.actor === following?.who,
    )?.[1];
    if (row.does === "") continue;
    if (opens)
      for (const one of [manager, first])
        one?.notes.input.push(
          say(`The work begins outside the team: ${doing}.`, `工作始于团队之外：${doing}。`),
        );
    else
      seat?.notes.input.push(
        say(
          `One step before yours is outside the team: ${doing}. Make sure that it has happened, and ask if it has not.`,
          `你之前有一步在团队之外：${doing}。先确认它已经发生，没有就去问。`,
        ),
      );
  }
  for (const { actor, origin } of stages.filter(
    ({ kind, origin }) => kind === "approval" && origin.question === "steps",
  ))
    explain(
      "escalations",
      "steps",
      origin.answer,
      say(
        `Approving stays with ${personOf(actor, notebook)}, so it is an escalation and a step that the work waits at.`,
        `审批仍由${personOf(actor, notebook)}负责，所以设为升级规则和一个等待步骤。`,
      ),
    );
  explain(
    "member:manager",
    "process",
    notebook.subject.name,
    fill(
      say(
        "Someone must receive each {item} and know where it is. It only dispatches.",
        "需要有人接收每个{item}并掌握进度。它只负责分派。",
      ),
    ),
  );

  const work = stages
    .filter((stage) => cast.has(stage))
    .flatMap(({ duties }) =>
      duties.map(({ does }) => `- ${notebook.sentence(orderOf({ does, when: "" }, notebook))}`),
    );
  if (work.length > 0)
    manager?.notes.role.push(
      say("The work that you hand out:", "你分派的工作有："),
      work.join("\n"),
    );

  const lines = stages.flatMap((stage) => {
    const doing = stage.duties.map((duty) => orderOf(duty, notebook)).join(say("; ", "；"));
    const role = cast.get(stage)?.member.role;
    if (stage.kind === "approval")
      return [
        say(
          `Where it is needed, ${personOf(stage.actor, notebook)} approves. No member may do so.`,
          `需要时由${personOf(stage.actor, notebook)}审批，任何成员都不得代批。`,
        ),
      ];
    return stage.kind === "work" && role
      ? [notebook.sentence(doing ? say(`${role}: ${doing}`, `${role}：${doing}`) : role)]
      : [];
  });
  return lines.map((line, at) => `${at + 1}. ${line}`).join("\n");
}
