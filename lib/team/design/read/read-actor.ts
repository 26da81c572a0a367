import { comparable } from "@/lib/agent/propose/mentions";
import { withoutFinalS } from "@/lib/agent/propose/parse/english-verbs";
import { isNone } from "./clauses";

const OUTSIDERS =
  "customer|client|applicant|candidate|patient|supplier|vendor|tenant|guest|student|parent|claimant|policyholder|borrower|donor|subscriber|reader|requester|requestor|shopper|visitor|prospect|resident|citizen|caller|user|new hire|new starter|employee|staff member|pet owner|homeowner";
const CHINESE_OUTSIDERS =
  "客户|顾客|用户|申请人|候选人|应聘者|患者|病人|供应商|租户|租客|业主|住户|学生|学员|家长|读者|买家|消费者|投保人|借款人|新员工|员工";
const OUTSIDER = new RegExp(
  `(?:\\b(?:${OUTSIDERS})s?|${CHINESE_OUTSIDERS}|^(?:the )?public)$`,
  "i",
);
const MENTION = new RegExp(
  `\\b(${OUTSIDERS})s?\\b(?! (?:support|service|success|care|team))|(${CHINESE_OUTSIDERS})(?!经理|服务)`,
  "i",
);
const SENIOR =
  /\b(?:manager|director|supervisor|head|chief|lead|owner|partner|president|vp|c[eftoi]o|controller|board|committee|boss|approver|principal|counsel|leader|founder|treasurer|dean|foreman|gm|md)\b|经理|主管|总监|主任|负责人|领导|老板|主编|[店校院组部厂科]长|委员会/i;
const SPEAKER = /^(?:me|i|myself)$/i;
const CHINESE_SPEAKER = /^(?:我(?:自己|本人)?|本人)$/;
const ENDS = /^(?:done|end|ends|finish(?:ed)?|closed?|complete|archived?|结束|完成|归档|完结)$/i;

/** Someone whom the process serves, and who is therefore no member of it. */
export function isOutsider(name: string): boolean {
  return OUTSIDER.test(name);
}

export function outsiderIn(text: string): string | null {
  const [, english, chinese] = MENTION.exec(text) ?? [];
  return english ? withoutFinalS(english.toLowerCase()) : (chinese ?? null);
}

export function isSenior(name: string): boolean {
  return SENIOR.test(name);
}

/** "Support agent" from "back to the support agent (Sam)". */
export function actorName(cell: string): string {
  const name = cell
    .replace(
      /^(?:(?:back|on|then|to|the|an?|our|their|either|both)\s+)+|^(?:退回|交给|转给|返回)给?/i,
      "",
    )
    .replace(/\s*[(（].*/, "")
    .replace(/[.。]$/, "")
    .trim()
    .slice(0, 60);
  // In a member's prompt, "me" would be the member.
  if (SPEAKER.test(name)) return "process owner";
  if (CHINESE_SPEAKER.test(name)) return "流程负责人";
  return isNone(name) || ENDS.test(name) ? "" : name;
}

/** Equal for two spellings of one actor: "the Finance team" and "finance". */
function actorKey(name: string): string {
  const bare = name.replace(/ (?:team|department|dept|desk|staff)$|(?:部门?|团队|组|人员)$/i, "");
  return comparable(bare || name);
}

/** The one of `names` that is meant: the same name, or else the only one that it shortens. */
export function findActor(name: string, names: readonly string[]): string | undefined {
  const key = actorKey(name);
  const same = names.find((other) => actorKey(other) === key);
  if (same !== undefined || key.trim() === "" || isOutsider(name)) return same;
  const longer = [...new Set(names)].filter((other) => actorKey(other).includes(key));
  const shorter = names.filter((other) => key.includes(actorKey(other)));
  return longer[0] ?? shorter.find((other) => isSenior(other) === isSenior(name));
}

/** Whom a "hands to" cell names, and whether it means one of them or all. */
export function readRecipients(
  cell: string,
  actors: readonly string[],
): { names: string[]; either: boolean } {
  const whole = actorName(cell);
  if (actors.some((actor) => actorKey(actor) === actorKey(whole)))
    return { names: [whole], either: false };
  const names = cell.split(/\s+(?:and|or|&|\+)\s+|[,;/，、；和及或与]者?/i);
  return {
    names: names.map((name) => actorName(name.trim())).filter(Boolean),
    either: /\bor\b|[/或]/i.test(cell),
  };
}
