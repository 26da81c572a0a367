import { pointsOf } from "./clauses";
import { asksConsent, isWaiver } from "./read-consent";
import { type Measure, type Order, readMeasure } from "./read-measure";
import { NUMBER, readMinutes, TIME_UNIT } from "./read-number";
import { peopleIn } from "./read-people";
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

const REFERRAL =
  /escalat|\b(?:go(?:es)?|sent|referred|routed|handed|passed) (?:straight |directly )?to\b|handled by|上报|升级|转交|转给|交给|交由|转人工/i;
const ALERT =
  /\b(?:notif(?:y|ied)|alert(?:ed)?|page[ds]?|call|ring|phone|inform(?:ed)?|tell|told|flag(?:ged)? to)\b|通知|告知|提醒|联系|打电话/i;
const BINDS =
  /\b(?:must|never|no|not|only|cannot|needs?|requires?|always|should|keep|gdpr|hipaa|sox|pci)\b|必须|不得|不能|禁止|严禁|需|须|只|仅/i;
const FORBIDS = /\b(?:never|no|not|cannot|can['’]t)\b|不得|不能|禁止|严禁|不予|不可/i;
const DEADLINE = new RegExp(
  `\\s?(?:within|in|inside) (?:${NUMBER}|an?) ?${TIME_UNIT}|(?:${NUMBER}|半)\\s?${TIME_UNIT}之?内`,
  "i",
);
const CHANNEL =
  /\s?\b(?:on|via|by|in|through|over) (?:slack|e-?mail|pagerduty|teams|phone|sms)\b|(?:通过|在|用)\s?(?:邮件|Slack|钉钉|飞书|企业微信)\s?上?/gi;
const OPPOSITE: Record<Order, Order> = { "<": ">=", "<=": ">", ">": "<=", ">=": "<" };
const EVERYTHING = /^(?:(?:all|every|each|any|no|nothing|never|the|an?)\b|所有|全部|每|任何)/i;
const QUALIFIED =
  /\b(?:if|when(?:ever)?|involving|with|that|which|to an?|from an?|mentioning|containing|outside|for)\b|涉及|如果|若|疑似/i;
/** What is out of the ordinary is only some of the work, even after "all" or "any". */
const IRREGULAR =
  /\b(?:changed|amended|altered|updated|different|duplicated?|disputed|suspicious|suspected|unknown|unrecogni[sz]ed|unmatched|mismatched|missing|overdue|damaged)\b|\bchanges? (?:to|of|in)\b|\b(?:details?|account|address) changes?\b|变更|重复|可疑|异常/i;
const PREDICATE =
  /(?: [-–—=]+>? |: ).*|\s*\b(?:must|needs?|requires?|should|ha(?:s|ve) to|(?:is|are|gets?) (?:always )?(?:escalated|sent|referred|routed|handled|approved|reviewed|signed)|(?:always )?go(?:es)? (?:straight |directly )?to|pages?|alerts?)\b.*|[，,]?(?:时|的)?(?:都|均|一律|立即|马上)*(?:必须|需要?|须|要|应|由|上报|升级|转交|转给|交给|转人工|通知|联系).*/i;

/** Speaks of whatever the point before it left over. */
const THE_REST =
  /\b(?:(?:above|over|beyond|more than) (?:that|this)|(?:any|every)thing (?:else|more|higher|bigger|larger|(?:above|over)(?! \S*\d))|otherwise|the rest)\b|^(?:超过|超出|以上|更高|其余|其他)的|^否则/i;

export function readConstraints(answer: string): Constraint[] {
  const standsAlone = (text: string): boolean =>
    !/^(?:if|when|如果|若)[^,，]*$/i.test(text) &&
    (asksConsent(text) ||
      isWaiver(text) ||
      (THE_REST.test(text) && peopleIn(text).length > 0) ||
      [REFERRAL, BINDS].some((cue) => cue.test(text))) &&
    !/^(?:must|needs?|be|需|须|必须)/i.test(text);
  const points = pointsOf(answer, standsAlone);
  return points.flatMap((words, at) => readPoint(words, points[at - 1] ?? ""));
}

function readPoint(words: string, previous: string): Constraint[] {
  const channel = channelOf(words);
  const deadline = [...words.matchAll(new RegExp(DEADLINE, "gi"))].at(-1)?.[0] ?? "";
  const bare = words.replace(CHANNEL, "").replace(deadline, "");
  const people = peopleIn(bare);
  const [person = ""] = people;
  const base = { words, person, channel, minutes: readMinutes(deadline) };

  const rest = THE_REST.test(bare) && !readMeasure(bare) ? beyond(readMeasure(previous)) : null;
  if (asksConsent(bare) || (rest && person)) {
    const either = rest ? [{ measures: [rest], words: "" }] : circumstancesOf(bare, false);
    const approvers = people.length > 0 ? people : [""];
    return approvers.map((one) => ({ ...base, kind: "approval", person: one, either }));
  }
  if (REFERRAL.test(words) || (ALERT.test(words) && person)) {
    const either = circumstancesOf(bare, true);
    const kind = REFERRAL.test(words) ? "referral" : "alert";
    if (either.length > 0) return [{ ...base, kind, either }];
  }
  const breach = isWaiver(words) ? null : breachOf(words);
  if (breach === null) return [{ ...base, kind: "rule", person: "", either: [] }];
  return [{ ...base, kind: "limit", minutes: null, either: [{ measures: [breach], words: "" }] }];
}

/** The values above a ceiling. */
function beyond(measure: Measure | null): Measure | null {
  const ceiling = measure?.bounds.find(({ operator }) => operator.startsWith("<"));
  if (!measure || !ceiling) return null;
  return { ...measure, bounds: [{ ...ceiling, operator: OPPOSITE[ceiling.operator] }] };
}

function channelOf(text: string): string | null {
  if (/pagerduty|\bpage[ds]?\b/i.test(text)) return "pagerduty";
  if (/slack/i.test(text)) return "slack";
  return /\b(?:by|via|over|through) e-?mail|邮件/i.test(text) ? "email" : null;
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
  if (scope === "" || scope === text || /\b(?:before|without|until)\b|前/i.test(scope)) return [];
  const isSome = QUALIFIED.test(scope) || /\b(?:if|when)/i.test(text) || isException;
  const isKind =
    !EVERYTHING.test(scope) &&
    /^(?:non-?|new |high|large|unusual|custom|international|urgent|first|exception|非|新|特殊|高|大额|紧急)/i.test(
      scope,
    );
  return isSome || isKind || IRREGULAR.test(scope)
    ? readCircumstances(scope.replace(/^(?:any|all|an?) /i, ""))
    : [];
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
