import type { ProcessStep } from "../../discovery";
import { craftsOf } from "../crafts/crafts";
import type { Notebook } from "../notebook";
import { isNone } from "../read/clauses";
import { actorName, findActor, isOutsider, isSenior } from "../read/read-actor";
import { readWhen, type When } from "../read/read-when";

export interface Row extends ProcessStep {
  kind: "work" | "approval" | "outside";
  timing: When;
  /** The row as it was typed. */
  quote: string;
}

const MAX_ROWS = 30;
const MAX_APPROVALS = 5;
const APPROVES =
  /(?:^|\b(?:and|or|then|must|to) |[,/] ?)(?:approv(?:es?|al|ing)|signs?(?: \w+)?[ -]off|authori[sz]es?|countersigns?|(?:gives? |makes? )?(?:the )?final (?:approval|sign-off|say|decision)|gives? (?:the )?(?:approval|go-ahead))\b|(?<!提交|发起|申请|等待|送|报|已|待|根据|按)(?:审批|批准|签批|核准|终审|签字)(?![单表]|结果|通过后|后)/i;
const SEEKS_APPROVAL =
  /\b(?:asks?|gets?|sends?|chases?|reminds?|waits?)\b.* to (?:approve|sign)|(?:提交|交给?|送|报|请).*(?:审批|签字)/i;
const SIGNS = /^(?:signs?|decides?|okays?|reviews? and signs?)\b|^(?:审核|复核|确认|决定)/i;
const AUTOMATIC = /\b(?:system|bot|script|auto\w*)\b|系统|自动/i;

/** The rows that say something, each with one spelling of its actor and its part in the team. */
export function sortRows(steps: readonly ProcessStep[], notebook: Notebook): Row[] {
  const said = steps.filter(({ who, does }) => !isNone(who) || !isNone(does));
  const rows: Row[] = [];
  for (const step of said) {
    const quote = [step.who, step.does, step.handsTo, step.when].filter(Boolean).join(" · ");
    const named = actorName(step.who) || (step.who === "" ? rows.at(-1)?.who : "") || "";
    const same = findActor(
      named,
      rows.map(({ who }) => who),
    );
    const who = same !== undefined && same.length >= named.length ? same : named;
    const does = isNone(step.does) ? "" : step.does;
    const row = { ...step, who, does, quote, timing: readWhen(step.when) };
    const kind = kindOf(row, rows);
    const approvals = rows.filter((other) => other.kind === "approval").length;
    if (rows.length < MAX_ROWS && (kind !== "approval" || approvals < MAX_APPROVALS))
      rows.push({ ...row, kind });
    else
      notebook.advise(
        notebook.say(
          `“${quote}” was left out, because one team holds ${MAX_ROWS} steps and ${MAX_APPROVALS} approvals at most. Design a second team for the rest.`,
          `“${quote}”没有用上：一个团队最多容纳 ${MAX_ROWS} 个步骤和 ${MAX_APPROVALS} 次审批，其余部分请另建团队。`,
        ),
      );
  }
  return rows;
}

function kindOf(row: Omit<Row, "kind">, earlier: readonly Row[]): Row["kind"] {
  const { who, does, timing } = row;
  const before = earlier.filter((other) => other.who === who);
  const approves = APPROVES.test(does) && !SEEKS_APPROVAL.test(does);
  if (isOutsider(who)) return approves && earlier.length > 0 ? "approval" : "outside";
  // Whoever does the work and may also pass the small cases is applying a rule, not signing off.
  const hasCeiling =
    timing.kind === "condition" &&
    timing.either.some(({ measures }) => measures[0]?.bounds[0]?.operator.startsWith("<"));
  const isRoutine = AUTOMATIC.test(`${who} ${does}`) || (hasCeiling && !isSenior(who));
  if ((approves && !isRoutine) || (isSenior(who) && SIGNS.test(does))) return "approval";
  const addsNothing = does === "" || craftsOf(does).every(({ id }) => id === "general");
  if (
    before.at(-1)?.kind === "approval" &&
    (addsNothing ||
      /^(?:rejects?|declines?|refuses?|sends? (?:it )?back|驳回|拒绝|退回)/i.test(does))
  )
    return "approval";
  return does === "" && isSenior(who) ? "approval" : "work";
}
