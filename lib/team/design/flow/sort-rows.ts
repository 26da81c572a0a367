import { thirdPerson, verbOf } from "@/lib/agent/compose/english/verbs";
import type { ProcessStep } from "../../discovery";
import { craftsOf } from "../crafts/crafts";
import type { Notebook } from "../notebook";
import { isNone } from "../read/clauses";
import { actorName, findActor, isOutsider, isSenior, readRecipients } from "../read/read-actor";
import { readCircumstances, readWhen, type When } from "../read/read-when";
import { withNamedApprovers } from "./named-approvers";

export interface Row extends ProcessStep {
  kind: "work" | "approval" | "outside";
  timing: When;
  /** The row as it was typed. */
  quote: string;
}

const MAX_ROWS = 30;
const MAX_APPROVALS = 5;
const APPROVES =
  /(?:^|\b(?:and|or|then|must|to) |[,/] ?)(?:approv(?:es?|al|ing)|signs?(?: \w+)?[ -]off|authori[sz]es?|countersigns?|(?:gives? |makes? )?(?:the )?final (?:approval|sign-off|say|decision)|gives? (?:the |an? |their )?(?:approval|go-ahead|ok|nod|green light|thumbs[ -]up)|ok(?:ay)?['’]?s|green[ -]?lights?|says? yes)\b|(?<!提交|发起|申请|等待|送|报|已|待|根据|按)(?:审批|批准|签批|核准|终审|签字|点头|拍板)(?![单表]|结果|通过后|后)/i;
const SEEKS_APPROVAL =
  /\b(?:asks?|gets?|sends?|chases?|reminds?|waits?)\b.* to (?:approve|sign)|(?:提交|交给?|送|报|请).*(?:审批|签字)/i;
const SIGNS =
  /^(?:signs?|decides?|ok(?:ay)?|agrees?|clears?|reviews? and (?:signs?|decides?))\b|^(?:reviews?|checks?|looks? (?:at|over))(?: it| them| the request)?$|^(?:审核|复核|确认|决定|同意|过目)/i;
export const SENDS_BACK = /^(?:rejects?|declines?|refuses?|sends? (?:it )?back|驳回|拒绝|退回)/i;
const ASKS =
  /^(?:submits?|sends? (?:in|(?:an? )?(?:enquiry|inquiry|request|order|claim|application))|asks? for|requests?|appl(?:y|ies)|raises?|fills? (?:in|out)|reports? an?)\b|^(?:提交|发起|申请|填写|提出)/i;
const TELLS_TIME =
  /^(?:after|before|once|as soon|when(?:ever)?|on|upon|at|by|during|every|each|same|first|next)\b|before|after|\b(?:mon|tues|wednes|thurs|fri|satur|sun)day|\d ?[ap]m\b|\d:\d\d|[后前时点]$|[当次][天日]/i;
const AUTOMATIC = /\b(?:system|bot|script|auto\w*)\b|系统|自动/i;

/** The rows that say something, each with one spelling of its actor and its part in the team. */
export function sortRows(steps: readonly ProcessStep[], notebook: Notebook): Row[] {
  const said = withNamedApprovers(steps.filter(({ who, does }) => !isNone(who) || !isNone(does)));
  const rows: Row[] = [];
  for (const step of said) {
    const { quote } = step;
    const named = actorName(step.who) || (step.who === "" ? rows.at(-1)?.who : "") || "";
    const same = findActor(
      named,
      rows.map(({ who }) => who),
    );
    const who = same !== undefined && same.length >= named.length ? same : named;
    const does = isNone(step.does) ? "" : spelledOut(step.does, notebook);
    const row = { ...step, who, does, quote, timing: timingOf(step, said) };
    // Whoever only asks for the work is its customer, whatever their job.
    const onlyAsks =
      step === said[0] &&
      ASKS.test(does) &&
      said.length > 1 &&
      said.every((other) => other === step || other.who !== step.who);
    const kind = onlyAsks
      ? "outside"
      : kindOf({ ...row, does: does && step.does }, rows, said[said.indexOf(step) + 1]);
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

/** A lone verb gets its object, so that it can stand in a sentence. */
function spelledOut(does: string, { subject, language }: Notebook): string {
  const verb = language === "en" ? verbOf(does) : null;
  if (verb === null) return does.replace(/^(double|cross|spot|fact) (?=check)/i, "$1-");
  return `${subject.item.includes(verb.base) ? "processes" : thirdPerson(verb.base)} the ${subject.item}`;
}

/** Bare words, such as "small jobs", are a condition where the rows show that there is a choice. */
function timingOf(step: ProcessStep, steps: readonly ProcessStep[]): When {
  const when = readWhen(step.when);
  if (when.kind !== "timing") return when;
  const forks = steps.some(
    ({ who, does, handsTo }) => who === step.who && does === step.does && handsTo !== step.handsTo,
  );
  if (TELLS_TIME.test(step.when) && !(forks && /^when|时$/i.test(step.when))) return when;
  const actors = steps.map(({ who }) => actorName(who));
  const isChoice = steps.some((other) => {
    const { names, either } = readRecipients(other.handsTo, actors);
    const isSibling = other.who === step.who && other.handsTo !== step.handsTo && other.when !== "";
    return (
      isSibling || (either && names.some((name) => findActor(name, actors) === actorName(step.who)))
    );
  });
  return isChoice ? { kind: "condition", either: readCircumstances(step.when) } : when;
}

function kindOf(row: Omit<Row, "kind">, earlier: readonly Row[], next?: ProcessStep): Row["kind"] {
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
  // A manager who looks only at the large cases, or whose word the next step waits for, approves.
  const isAwaited = /approv|sign|审批|批准/i.test(`${row.when} ${next?.when ?? ""}`);
  const isForSome =
    timing.kind === "condition" && timing.either.some(({ measures }) => measures.length > 0);
  const onlyLooks = craftsOf(does).every(({ id }) => ["review", "verify", "decide"].includes(id));
  if (
    isSenior(who) &&
    onlyLooks &&
    earlier.some(({ kind }) => kind === "work") &&
    (isAwaited || isForSome)
  )
    return "approval";
  const addsNothing = does === "" || craftsOf(does).every(({ id }) => id === "general");
  if (before.at(-1)?.kind === "approval" && (addsNothing || SENDS_BACK.test(does)))
    return "approval";
  return does === "" && isSenior(who) ? "approval" : "work";
}
