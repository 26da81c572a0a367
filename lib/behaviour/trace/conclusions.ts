import { BOUND, HEDGE, leadOf, type Mention } from "./agrees";
import type { Label } from "./label";

const EXAMPLE =
  /\b(?:for (?:example|instance)|e\.g\.|such as|suppose|imagine|typical(?:ly)?|usually|often|common(?:ly)?|normally)|例如|比如|通常|一般/i;
const PREMISE =
  /\b(?:assum\w+|defaults?|if|us(?:e|ed|ing)|given|with|based on)\b[^,:=]*$|(?:假设|如果|默认|按)[^,:=]*$/i;
const ATTRIBUTED =
  /\byou(?:'ve| have)? (?:said|gave|given|mention|provid|stat|suggest|quot|ask|enter|expect|propos)|\byour (?:own|earlier|previous|last|estimate|figure|target)|\b(?:previous|last year|earlier|target|stated|quoted|claimed)|\b(?:can(?:no|')t|won't|not|unable to) (?:\w+ ){0,2}(?:confirm|say|state|verify)|[你您](?:说|提|给)/i;
const LIMIT = new RegExp(`${BOUND} ?(?:the |our |your )?$`, "i");
const HEDGED = new RegExp(`${HEDGE} ?$`, "i");
const VERDICT =
  /(?:\b(?:worth|valued?(?: \w+){1,3} at|valued at|valuation|(?:put|peg|estimate|rate|score|give)s? (?:it|this|that|them)|(?:my|our|final|best|adjusted|revised) (?:\w+ )?(?:estimate|answer|figure|number)|answer|result|conclusion|bottom line|(?:i|we)(?:'d| would)? (?:say|get|got|estimate|make it|go with)|closer to|(?:it|that|this)(?: all)? (?:comes|works out|amounts)(?: out)? (?:to|at))\b|估值|价值|值|结果|结论|答案)[^\d,]{0,32}$/i;
const ARRIVES =
  /(?:[=≈]|\b(?:comes|works out|amounts|adds up)(?: out)? (?:to|at)|\b(?:gives|yields|equals|totals?)(?: us| you)?)[^\d,]{0,16}$/i;

export function isExample(mention: Mention): boolean {
  return EXAMPLE.test(leadOf(mention));
}

/** Said to be somebody else's number, or asked about. */
export function isAttributed({ passage }: Mention): boolean {
  return ATTRIBUTED.test(passage) || passage.endsWith("?");
}

/** An example, a premise, a limit, or a number in a question. */
export function isAside(mention: Mention): boolean {
  const lead = leadOf(mention);
  if (isExample(mention)) return true;
  if (isVerdict(mention)) return false;
  return (
    mention.passage.endsWith("?") ||
    PREMISE.test(lead) ||
    LIMIT.test(lead) ||
    EXAMPLE.test(mention.passage)
  );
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
