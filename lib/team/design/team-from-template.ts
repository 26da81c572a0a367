import type { Team } from "../team";
import type { Pattern } from "../vocabulary";
import type { Base, Facts } from "./base";
import { craftsOf } from "./crafts/crafts";
import { nameFields } from "./flow/name-fields";
import type { Row } from "./flow/sort-rows";
import type { Notebook } from "./notebook";
import type { Constraint } from "./read/read-constraints";
import { verdictOfWhen } from "./read/read-when";
import { coordinatorOf, type Seat, seatFor, seatOf } from "./seat";
import { addTemplateApproval } from "./shape/add-template-approval";
import { addTemplateValidator } from "./shape/add-template-validator";
import { rewireTemplate, straighten } from "./shape/rewire-template";
import { orderOf } from "./write/order-of";

/** The template's members and handoffs, with the person's steps and approvals worked in. */
export function teamFromTemplate(
  template: Team,
  rows: readonly Row[],
  facts: Facts,
  pattern: Pattern,
  notebook: Notebook,
): Base {
  const team = { ...structuredClone(template), scenarios: [] };
  straighten(team, pattern);
  const seats = team.members.map((member) => seatOf(member));
  const base = { team, seats, fields: nameFields(notebook), placed: new Set<Constraint>() };
  for (const row of rows.filter(({ kind }) => kind !== "approval")) placeRow(seats, row, notebook);
  addTemplateValidator(base, facts.pains, notebook);

  const stated = facts.constraints.filter(({ kind }) => kind === "approval");
  for (const constraint of stated)
    if (addTemplateApproval(base, constraint, "constraints", notebook)) base.placed.add(constraint);
  for (const { who, quote, timing } of rows.filter(({ kind }) => kind === "approval")) {
    const either = timing.kind === "condition" && !verdictOfWhen(timing) ? timing.either : [];
    const approval = {
      kind: "approval" as const,
      words: quote,
      person: who,
      either,
      channel: null,
      minutes: null,
    };
    const isNew = stated.length === 0 && addTemplateApproval(base, approval, "steps", notebook);
    if (isNew)
      notebook.explain(
        "escalations",
        "steps",
        quote,
        notebook.say("The work waits for this approval.", "工作会等待这次审批。"),
      );
    else
      notebook.advise(
        notebook.say(
          `“${quote}” added no approval of its own. Check that the escalations cover it.`,
          `“${quote}”没有另设审批，请确认现有的升级规则已经涵盖。`,
        ),
      );
  }
  rewireTemplate(base, pattern, notebook);
  return base;
}

function placeRow(seats: readonly Seat[], row: Row, notebook: Notebook): void {
  const { say } = notebook;
  const crafts = craftsOf(row.does)
    .map(({ id }) => id)
    .filter((id) => id !== "general");
  const seat =
    row.kind === "outside"
      ? coordinatorOf(seats)
      : seatFor(seats, `${row.who} ${row.does}`, { ignoring: notebook.subject.item, crafts });
  if (seat === undefined || row.does === "") {
    notebook.advise(
      say(
        `No member of the template does “${row.quote}”. Add one, or design from your steps instead.`,
        `模板里没有成员负责“${row.quote}”。请添加成员，或改为按你的步骤设计。`,
      ),
    );
    return;
  }
  if (row.kind === "outside")
    seat.notes.input.push(
      say(
        `Outside the team: “${row.who}: ${row.does}”.`,
        `团队之外的环节：“${row.who}${row.does}”。`,
      ),
    );
  else seat.duties.push(orderOf({ does: row.does, when: "" }, notebook));
  if (row.timing.kind === "schedule")
    seat.member.triggers.push({ kind: "schedule", value: row.timing.cron });
  if (row.timing.kind === "condition")
    notebook.advise(
      say(
        `The template's handoffs were kept, so “${row.when}” is not one of their conditions. Set it on the graph.`,
        `沿用了模板的交接规则，所以“${row.when}”没有成为条件，请在图上设置。`,
      ),
    );
  notebook.explain(
    `member:${seat.member.id}`,
    "steps",
    row.quote,
    say(
      "It is the template's nearest member, and its prompt now holds this step.",
      "它是模板里最接近的成员，这一步已写入它的提示词。",
    ),
  );
}
