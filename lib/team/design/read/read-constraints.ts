import { pointsOf } from "./clauses";
import { actorName } from "./read-actor";
import { type Measure, type Order, readMeasure } from "./read-measure";
import { NUMBER, readMinutes, TIME_UNIT } from "./read-number";
import { type Circumstance, readCircumstances } from "./read-when";

export interface Constraint {
  /**
   * An approval holds the work until a person agrees, a referral gives it to them, and an alert
   * only tells them. A limit refers whatever breaks it. A rule binds the prompts.
   */
  kind: "approval" | "referral" | "alert" | "limit" | "rule";
  words: string;
  /** Empty where no one is named. */
  person: string;
  /** When it applies. Empty is always. */
  either: Circumstance[];
  channel: string | null;
  minutes: number | null;
}

const APPROVAL =
  /approv|sign(?:s|ed)?[ -]?off|\bsigns?\b.*\b(?:every|all|each)\b|signed by|authori[sz](?:e|ation)|reviewed by|checked by|(?:human|manual|legal|manager\S*) review|must (?:review|sign|confirm|check)|human in the loop|(?:manager|director|supervisor|lead|owner|partner|controller|counsel|legal|compliance|doctor|pharmacist|lawyer|c[eftoi]o) (?:always |has to |needs to )?(?:reviews?|checks?|confirms?|sees?)\b|\b(?:human|person) (?:must |always )?(?:make|decide|review|check)|(?:to|must) (?:ok|okay)\b|审批|批准|签字|签批|同意|复核|终审|(?:人工|经理|主管|法务|总监|医生|药师|主编|主任|领导|负责人|老板)(?:审核|确认|审阅|把关|过目)/i;
const REFERRAL =
  /escalat|\b(?:go(?:es)?|sent|referred|routed|handed|passed) (?:straight |directly )?to\b|handled by|上报|升级|转交|转给|交给|交由|转人工/i;
const ALERT =
  /\b(?:notif(?:y|ied)|alert(?:ed)?|page[ds]?|inform(?:ed)?|tell|told|flag(?:ged)? to)\b|通知|告知|提醒/i;
const BINDS =
  /\b(?:must|never|no|not|only|cannot|needs?|requires?|always|should|keep|gdpr|hipaa|sox|pci)\b|必须|不得|不能|禁止|严禁|需|须|只|仅/i;
const FORBIDS = /\b(?:never|no|not|cannot|can['’]t)\b|不得|不能|禁止|严禁|不予|不可/i;
const DEADLINE = new RegExp(
  `\\s?(?:within|in|inside) (?:${NUMBER}|an?) ?${TIME_UNIT}|(?:${NUMBER}|半)\\s?${TIME_UNIT}之?内`,
  "i",
);
const CHANNEL =
  /\s?\b(?:on|via|by|in|through|over) (?:slack|e-?mail|pagerduty|teams|phone|sms)\b|(?:通过|在|用)\s?(?:邮件|Slack|钉钉|飞书|企业微信)\s?上?/gi;
const TITLE =
  "(?:head of \\w+|editor[ -]in[ -]chief|on-call(?: (?:engineer|doctor|manager|lead))?|(?:(?!(?:needs?|requires?|without|the|an?|by|to|and|for|get|of|be|notify|alert|page|tell)\\b)[a-z-]+ ){0,2}(?:manager|director|supervisor|lead|owner|partner|officer|controller|committee|board|counsel|team|editor|doctor|physician|pharmacist|lawyer|solicitor|vet|underwriter|engineer|adjuster|founder|chair|c[eftoi]o|vp))\\b";
const PERSON = [
  new RegExp(`(?:\\b(?:by|from|to|notify|alert|page|tell) (?:the |an? |our )?)(${TITLE})`, "i"),
  new RegExp(`\\b(${TITLE})`, "i"),
  /\b(legal|finance|compliance|security|HR)\b(?= (?:must|approv|sign|review))|(?<=\b(?:by|to|from) )(legal|finance|compliance|security|HR)\b/i,
  /(?<=\b(?:by|to|from) )([A-Z][a-z]+)\b|^([A-Z][a-z]+) (?:approves|signs|(?:must|has to) (?:approve|sign|ok))/,
  /(?:须经|需经|经过?|由|需要?|必须|须|交给|转给|转交|上报给?|升级[给到至]|通知|报)((?:(?![经由需须内]|审批|审核)\p{sc=Han}){0,5}?(?:总?经理|主管|总监|主任|负责人|领导|老板|主编|[店校院组部]长|委员会|[审事]会|法务|医生|药师|团队|部门?|工程师))/u,
  /((?:部门|财务|销售|客服|总)?(?:经理|主管|总监)|主任|主编|法务|医生)/,
];
const OPPOSITE: Record<Order, Order> = { "<": ">=", "<=": ">", ">": "<=", ">=": "<" };
const EVERYTHING = /^(?:(?:all|every|each|any|no|nothing|never|the|an?)\b|所有|全部|每|任何)/i;
const QUALIFIED =
  /\b(?:if|when(?:ever)?|involving|with|that|which|to an?|from an?|mentioning|containing|outside|for)\b|涉及|如果|若|疑似/i;
const PREDICATE =
  /\s*\b(?:must|needs?|requires?|should|ha(?:s|ve) to|(?:is|are|gets?) (?:always )?(?:escalated|sent|referred|routed|handled|approved|reviewed|signed)|(?:always )?go(?:es)? (?:straight |directly )?to|pages?|alerts?)\b.*|[，,]?(?:时|的)?(?:都|均|一律|立即|马上)?(?:必须|需要?|须|要|应|由|上报|升级|转交|转给|交给|转人工|通知).*/i;

export function readConstraints(answer: string): Constraint[] {
  const standsAlone = (text: string): boolean =>
    !/^(?:if|when|如果|若)[^,，]*$/i.test(text) &&
    [APPROVAL, REFERRAL, BINDS].some((cue) => cue.test(text)) &&
    !/^(?:must|needs?|be|需|须|必须)/i.test(text);
  return pointsOf(answer, standsAlone).map(readConstraint);
}

function readConstraint(words: string): Constraint {
  const channel = channelOf(words);
  const deadline = [...words.matchAll(new RegExp(DEADLINE, "gi"))].at(-1)?.[0] ?? "";
  const bare = words.replace(CHANNEL, "").replace(deadline, "");
  const person = personIn(bare);
  const base = { words, person, channel, minutes: readMinutes(deadline) };
  const isWaived =
    /\bno (?:\w+ )?approval|(?:not|n['’]t) (?:need|require)|auto\w*[ -]approv|无需|不需要?|自动/i.test(
      words,
    );
  const isAboutConsent =
    /(?:customer|patient|client|user)\S* (?:\w+ )?(?:approv|authori)|(?:客户|用户|患者)同意|\bapproved (?:\w+ )?(?:suppliers?|vendors?|templates?|list)|own /i;

  if (APPROVAL.test(words) && !isWaived && !isAboutConsent.test(words))
    return { ...base, kind: "approval", either: circumstancesOf(bare, false) };
  if (REFERRAL.test(words) || (ALERT.test(words) && person)) {
    const either = circumstancesOf(bare, true);
    const kind = REFERRAL.test(words) ? "referral" : "alert";
    if (either.length > 0) return { ...base, kind, either };
  }
  const breach = isWaived ? null : breachOf(words);
  if (breach === null) return { ...base, kind: "rule", person: "", either: [] };
  return { ...base, kind: "limit", minutes: null, either: [{ measures: [breach], words: "" }] };
}

export function channelOf(text: string): string | null {
  if (/pagerduty|\bpage[ds]?\b/i.test(text)) return "pagerduty";
  if (/slack/i.test(text)) return "slack";
  return /\b(?:by|via|over|through) e-?mail|邮件/i.test(text) ? "email" : null;
}

function personIn(text: string): string {
  const found = PERSON.map((pattern) => pattern.exec(text)?.slice(1).find(Boolean)).find(Boolean);
  return /^(?:an?|the|be|human|person)$/i.test(found ?? "") ? "" : actorName(found ?? "");
}

/** Which work the sentence is about, where that is only some of it. */
function circumstancesOf(text: string, isException: boolean): Circumstance[] {
  const stated =
    /\b(?:if|when(?:ever)?) ([^,]+)|(?:approval|sign-off|review)\b.* for (.+)|^escalate (.+?)(?: to .*)?$|\b(?:approves?|signs? off(?: on)?) ((?:any|all)?.+)/i.exec(
      text,
    );
  const scope = (stated?.slice(1).find(Boolean) ?? text).replace(PREDICATE, "").trim();
  const measure = readMeasure(text);
  if (measure) {
    const either = readCircumstances(readMeasure(scope) ? scope : text);
    return either.map(({ measures, words }) => ({ measures, words: measures.length ? "" : words }));
  }
  if (scope === "" || scope === text || /\bbefore\b|without|前/i.test(text)) return [];
  const isSome = QUALIFIED.test(scope) || /\b(?:if|when)/i.test(text) || isException;
  const isKind =
    !EVERYTHING.test(scope) &&
    /^(?:non-?|new |high|large|unusual|custom|international|urgent|first|exception|非|新|特殊|高|大额|紧急)/i.test(
      scope,
    );
  return isSome || isKind ? readCircumstances(scope.replace(/^(?:any|all|an?) /i, "")) : [];
}

/** The values that "only within 30 days" or "never above 20%" rules out. */
function breachOf(words: string): Measure | null {
  const text = words.replace(/\bafter (?=\d)/i, "older than ");
  const measure = readMeasure(text);
  const [bound, second] = measure?.bounds ?? [];
  const isAboutUs =
    /keep|kept|retain|stor|delet|respon|repl|answer|paid|complet|resolv|保[存留]|回复|完成/i.test(
      words,
    );
  if (!measure || !bound || second || isAboutUs || !BINDS.test(words)) return null;
  if (!/^(?:amount|age_days|score|discount)/.test(measure.name)) return null;
  const rest = text.replace(measure.words, "");
  if (FORBIDS.test(rest)) return measure;
  const isAllowed = /\bonly\b|\bmust (?:be|have|score)\b|仅|只/i.test(rest);
  return isAllowed
    ? { ...measure, bounds: [{ ...bound, operator: OPPOSITE[bound.operator] }] }
    : null;
}
