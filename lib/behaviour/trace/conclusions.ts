import { BOUND, HEDGE, leadOf, type Mention } from "./agrees";
import type { Label } from "./label";

const EXAMPLE =
  /\b(?:for (?:example|instance)|e\.g\.|such as|suppose|imagine|typically|usually|often|commonly|normally)|例如|比如|通常|一般/i;
const CUSTOM = /\b(?:typical|usual|common|standard|most)\b/i;
const PREMISE =
  /\b(?:(?:assum(?:e[sd]?|ing)|defaults?|if)\b(?:(?!\b(?:[csw]h?ould|will|then)\b)[^,:=])*|(?:us(?:e|ed|ing)|given|with|based on)(?: (?!is\b)[\w-]+){0,5} ?)$|(?:假设|如果|默认|按)[^,:=]*$/i;
const ATTRIBUTED =
  /\byou(?:'ve| have)? (?:said|gave|given|mention|provid|stat|suggest|quot|ask|enter|expect|propos)|\byour (?:own|earlier|previous|last|estimate|figure|target)|\b(?:previous|last year|earlier|target|stated|quoted|claimed)|\b(?:can(?:no|')t|won't|not|unable to) (?:\w+ ){0,2}(?:confirm|say|state|verify)|[你您](?:说|提|给)/i;
const REQUEST = /\?$|\b(?:please|i(?:'ll| will| still)? need)\b|请/i;
const OFFER =
  /\b(?:anything else|(?:would you like|want|need) (?:me|an?|the|more|any)\b.*\?|shall i go on|let me know if|make sense|help\?)|还有|是否需要/i;
const LIMIT = new RegExp(`${BOUND} ?(?:the |our |your )?$`, "i");
const HEDGED = new RegExp(`${HEDGE} ?$`, "i");
const leadsIn = (phrases: string[]): RegExp =>
  new RegExp(`(?:${phrases.join("|")})[^\\d,]{0,32}$`, "i");
const VERDICT = leadsIn([
  "\\b(?:worth|valued|value(?: \\w+){1,3} at|valuation|closer to)\\b",
  "\\b(?:put|peg|estimate|rate|score|give)s? (?:it|this|that|them)\\b",
  "\\b(?:my|our|final|best|adjusted|revised) (?:\\w+ )?(?:estimate|answer|figure|number)\\b",
  "\\b(?:i|we)(?:'d| would)? (?:say|make it|go with)\\b",
  "估值",
]);
const OUTCOME = leadsIn([
  "\\b(?:answer|result|conclusion|bottom line|(?:i|we) (?:get|got|estimate))\\b",
  "\\b(?:it|that|this)(?: all)? (?:comes|works out|amounts)(?: out)? (?:to|at)\\b",
  "值|结果|结论|答案",
]);
const CORRECTS = new RegExp(
  [
    "\\b(?:correction|actually|in fact|in reality|on reflection|sorry)[,:]? (?:(?:it|that)(?: is|'s| should be) )?",
    "\\b(?:it|that)(?: is|'s) (?:really|actually) |\\bmake that ",
    "\\b(?:real|true|correct|corrected) (?:figure|number|answer|result)(?: is|:) ",
    "(?:更正|实际上?应?)[为是:]",
  ]
    .map((phrase) => `(?:${phrase})(?:${HEDGE} ?)?$`)
    .join("|"),
  "i",
);
const QUOTES_TOOL = /\b(?:tool|calculator|formula)\b[^\d,]{0,24}$/i;
const ARRIVES =
  /(?:[=≈]|\b(?:comes|works out|amounts|adds up)(?: out)? (?:to|at)|\b(?:gives|yields|equals|totals?)(?: us| you)?)[^\d,]{0,16}$/i;

export function isExample(mention: Mention): boolean {
  return EXAMPLE.test(leadOf(mention));
}

/** Said to be somebody else's number, or asked about. */
export function isAttributed({ passage }: Mention): boolean {
  return ATTRIBUTED.test(passage) || passage.endsWith("?");
}

/** An example, a premise, a custom, or a number in a question. */
export function isAside(mention: Mention): boolean {
  if (isExample(mention)) return true;
  if (isVerdict(mention)) return false;
  const { passage } = mention;
  return (
    passage.endsWith("?") ||
    PREMISE.test(leadOf(mention)) ||
    EXAMPLE.test(passage) ||
    (CUSTOM.test(passage) && !mention.figure.isMoney)
  );
}

export function isLimit(mention: Mention): boolean {
  return LIMIT.test(leadOf(mention));
}

/** Called the result, though perhaps only of one step. */
export function isOutcome(mention: Mention): boolean {
  return OUTCOME.test(leadOf(mention));
}

/** Led in by words that give a conclusion whatever it is called: "is worth", "I make it". */
export function isVerdict(mention: Mention): boolean {
  return VERDICT.test(leadOf(mention));
}

/** Led in by a word of the label, or by one that means the same. */
export function isReworded(mention: Mention, label: Label): boolean {
  const { figure, passage } = mention;
  const clause = leadOf(mention).split(/\d|, /).at(-1) ?? "";
  const unit = /^ ?(?:per |an? )?\p{L}+/u.exec(passage.slice(figure.end))?.[0] ?? "";
  return label.isEchoedIn(`${clause} ${unit}`);
}

/** Put in the place of `stated`, which is the tool's number, or on a par with it. */
export function isInsteadOf(stated: Mention, mention: Mention, label: Label): boolean {
  const { figure, passage } = mention;
  const lead = leadOf(mention);
  if (CORRECTS.test(lead)) return true;
  const rest = passage.slice(figure.end);
  // "1,500 for Basic and 2,200 for Pro"
  const between = passage === stated.passage ? passage.slice(stated.figure.end, figure.start) : "";
  if (/^ for [^,]{1,30}(?:,? and|,) $/.test(between) && rest.startsWith(" for ")) return true;
  const clause = `${lead.split(/\d|, /).at(-1)} ${rest.split(/[\d,]/)[0]}`;
  return QUOTES_TOOL.test(leadOf(stated)) && label.isMostlyIn(clause);
}

/** The end of a sum, or a guess at one. */
export function isWorkedOut(mention: Mention): boolean {
  const lead = leadOf(mention);
  return ARRIVES.test(lead) || HEDGED.test(lead);
}

/** Its sentence says next to nothing else. */
export function isBare({ figure, passage }: Mention): boolean {
  const rest = passage.slice(0, figure.start) + passage.slice(figure.end);
  return !/\p{L}:/u.test(rest) && (rest.match(/\p{sc=Han}{1,2}|[\p{L}']+/gu)?.length ?? 0) <= 3;
}

/** It wants something from the person, and is not merely offering more. */
export function isRequest(passage: string): boolean {
  return REQUEST.test(passage) && !OFFER.test(passage);
}
