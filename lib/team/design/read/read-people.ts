import { actorName } from "./read-actor";

const NO_PART_OF_TITLE =
  "needs?|requires?|with(?:out)?|the|an?|any|all|our|by|to|and|or|for|from|gets?|of|be|is|has|notify|alert|page|tell|call|ring|ask(?:ing)?|until|unless|before|after|once|when|if|past|through|both|only|also|then|plus|that|it|two|over|above|up";
const JOBS =
  "manager|director|supervisor|owner|partner|officer|controller|committee|board|counsel|team|editor|doctor|physician|pharmacist|lawyer|solicitor|vet|underwriter|engineer|adjuster|founder|chair|landlord|boss|treasurer|accountant|auditor|trustee|nurse|clinician|principal|president|dean|head|foreman|c[eftoim]o|ciso|dpo|[se]?vp|gm|md";
const TITLE = `(?:head of \\w+|editor[ -]in[ -]chief|on-call(?: (?:engineer|doctor|manager|lead))?|(?:team|tech|shift|project|support|finance|practice|clinical|qa) lead(?:er)?|(?:(?!(?:${NO_PART_OF_TITLE})\\b)[a-z-]*[a-rt-z] |sales |operations |accounts ){0,2}(?:${JOBS}))(?=s?\\b)`;
const DEPARTMENT = "legal|finance|compliance|security|procurement|HR";
const OPENERS =
  "Then|Only|If|When|And|But|Also|Once|After|Before|Unless|Until|Otherwise|First|Finally|Needs?|Requires?|Gets?|Ask";
const NAME_PART = String.raw`(?:\p{Lu}['’]|Ma?c)?\p{Lu}\p{Ll}+(?:-\p{Lu}\p{Ll}+)?`;
const NAME = `(?:(?!(?:${OPENERS}) )${NAME_PART} ){0,2}${NAME_PART}`;
const CHINESE_TITLE =
  "总?经理|主管|总监|主任|负责人|领导|老板|主编|[店校院组部厂科]长|董事长|委员会|[审事]会|法务|医生|药师|房东|团队|部(?!门|经理|主管|负责)|部门(?!经理|主管|负责)|工程师";

/** The surest way of naming someone comes first. */
const PERSON = [
  new RegExp(`\\b(?:by|from|to|notify|alert|page|tell|call) (?:the |an? |our )?(${TITLE})`, "i"),
  new RegExp(`\\b(${TITLE})`, "i"),
  new RegExp(
    `\\b(${DEPARTMENT})(?=['’]s| (?:and|must|ha[sv]|needs|approv|sign|review|ok|clear))|(?<=\\b(?:by|to|from|past|with|through) )(${DEPARTMENT})\\b`,
    "i",
  ),
  /\b([Mm]e|[Mm]yself)\b|\b(I) (?:approve|sign|check|review|ok|see|have|need|must)|\b([Mm]y) (?:ok|OK|approval|sign|say)/,
  new RegExp(
    `(?<=\\b(?:by|to|from|past|with|ask|asking) )(${NAME})(?!\\p{L})|(?<!\\p{L})(${NAME})(?:['’]s (?:ok|OK|approval|sign)| (?:approves|signs|(?:must|has to) (?:approve|sign|ok)))`,
    "u",
  ),
  new RegExp(
    `(?:须经|需经|经过?|由|需要?|必须|须|要|找|交给|转给|转交|上报给?|升级[给到至]|通知|联系|报)((?:(?![经由需须内要找和及]|审批|审核)\\p{sc=Han}){0,5}?(?:${CHINESE_TITLE}))`,
    "u",
  ),
  /((?:部门|财务|销售|客服|总)?(?:经理|主管|总监)|主任|主编|法务|医生|药师|老板|领导|[店校院厂]长)/,
  /(我)(?:本人|自己|亲自|来)?(?:审批|批准|签字|同意|确认|点头)|(?:交给|转给|通知|找)(我)(?![们方司的])/,
];
const ANOTHER = new RegExp(
  `^(?:['’]s)?(?:,? and|,? then| &| \\+) (?:then )?(?:the |an? )?(${TITLE}|(?:${DEPARTMENT})\\b)|^[和及与、](\\p{sc=Han}{0,3}?(?:${CHINESE_TITLE}))`,
  "iu",
);

/** Whom a sentence calls on: one person, or two who are named together. */
export function peopleIn(text: string): string[] {
  const first = PERSON.map((pattern) => pattern.exec(text)?.slice(1).find(Boolean)).find(Boolean);
  if (first === undefined || /^(?:an?|the|be|human|person|someone)$/i.test(first)) return [];
  if (/^(?:me|I|my|myself)$/i.test(first)) return [actorName("me")];
  const at = text.indexOf(first);
  const before = new RegExp(`\\b(${DEPARTMENT}) and (?:the )?$`, "i").exec(text.slice(0, at))?.[1];
  const after = ANOTHER.exec(text.slice(at + first.length))
    ?.slice(1)
    .find(Boolean);
  return [before, first, after].map((name) => actorName(name ?? "")).filter(Boolean);
}
