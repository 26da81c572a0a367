import { withoutFinalS } from "../parse/english-verbs";
import type { Deed } from "./deed";

export interface Clause {
  deed: Deed;
  /** All that follows the verb. */
  rest: string;
}

const VERBS: readonly [Deed, RegExp][] = [
  ["calculates", /^(?:(?:re)?calculate|compute|(?:work|figure) out|estimate|quantify|measure)$/],
  ["totals", /^(?:total|tally|add up)$/],
  ["counts", /^count$/],
  ["splits", /^(?:split|apportion)$/],
  ["converts", /^convert$/],
  ["forecasts", /^(?:forecast|project|predict)$/],
  ["values", /^(?:value|appraise)$/],
  ["prices", /^(?:price|quote)$/],
  ["scores", /^(?:score|rate|grade)$/],
  ["ranks", /^rank$/],
  [
    "reports",
    /^(?:analy[sz]e|report|track|monitor|assess|evaluate|determine|derive|give|assign|provide|produce|generate|return|compare|find|model|build|set|run|perform|do|size|tell (?:me|us))$/,
  ],
];

const ROLES: readonly [Deed, RegExp][] = [
  ["calculates", / (?:calculator|estimator)\b/i],
  ["forecasts", / forecaster\b/i],
  ["values", / (?:valuer|appraiser)\b/i],
  ["scores", / (?:scorer|grader)\b/i],
  ["ranks", / ranker\b/i],
  ["reports", / (?:analyst|modell?er|assistant|agent)\b/i],
];

const LEAD_IN = /^(?:(?:also|then|\w{4,}ly|helps?(?: (?:me|us|\w+s))?(?: to)?) )+/i;
const BREAK = /[.;:](?: |$)|,? (?:and )?then |(, (?:and )?| and )/i;
/** "Uses a model to value shops" values them. "Writes code to value shops" does not. */
const MEANS = /^(?:us|read|appl|tak|combin|analy[sz]|quer|pull|fetch)\w* .+? to (?=\w)/i;
const THIRD_PERSON = /^\w+[^s]s /;
const NOUN_IN_S = /^(?:customs|sales|earnings|savings|goods|claims|units|hours|days|bonus) /i;
const OBJECT_END =
  / (?:from|for|by|using|up|out|with|without|based|in|on|at|to|into|across|against|over|per|via|given|under|between|through|during|after|before|when|if|so|that|which|each|every|according|due|owed|needed|required)\b.*| ?\(.*/i;

export function objectIn(rest: string): string {
  return ` ${rest}`
    .replace(/^ (?:each|every) /, " ")
    .replace(OBJECT_END, "")
    .trim();
}

/** The clauses whose verb may give a number. A piece with no verb goes on the clause before it. */
export function clausesIn(claims: string): Clause[] {
  const pieces = claims.split(BREAK);
  const isThirdPerson = THIRD_PERSON.test(claims.replace(LEAD_IN, ""));
  const clauses: { deed: Deed | null; rest: string }[] = [];
  for (let at = 0; at < pieces.length; at += 2) {
    const piece = (pieces[at] ?? "").trim().replace(LEAD_IN, "");
    const clause = clauseIn(piece.replace(MEANS, "")) ?? clauseIn(piece);
    // After "and", "prices from invoices" and "project plans" are things and not deeds.
    const hasObject = objectIn(piece).includes(" ") && !/^\w+ of /.test(piece);
    const isVerb = hasObject && (isThirdPerson ? isDeed(piece, clause) : clause !== null);
    const last = clauses.at(-1);
    if (last && pieces[at - 1] !== undefined && !isVerb) last.rest += `, ${piece}`;
    else clauses.push(clause ?? { deed: null, rest: piece });
  }
  return clauses.flatMap(({ deed, rest }) => (deed ? [{ deed, rest }] : []));
}

/** "A mortgage calculator" calculates its field. */
export function roleIn(claims: string): Clause | null {
  const name = objectIn(claims).replace(/^(?:an?|the) /i, "");
  const role = ROLES.find(([, noun]) => noun.test(name));
  if (!role || THIRD_PERSON.test(name.replace(/^sales /i, ""))) return null;
  return { deed: role[0], rest: name.slice(0, name.search(role[1])) };
}

/** "customs duty" and "sales tax" only look like a verb and its object. */
function isDeed(piece: string, clause: Clause | null): boolean {
  return THIRD_PERSON.test(piece) && (clause !== null || !NOUN_IN_S.test(piece));
}

function clauseIn(piece: string): Clause | null {
  const [first = "", ...words] = piece.split(" ");
  const word = first.toLowerCase();
  const stem = word.replace(/ing$/, "");
  const forms = [word, withoutFinalS(word), stem, `${stem}e`, word.replace(/es$/, "")];
  for (const taken of [1, 0]) {
    const verbs = forms.map((form) => [form, ...words.slice(0, taken)].join(" "));
    const found = VERBS.find(([, pattern]) => verbs.some((verb) => pattern.test(verb)));
    if (found) return { deed: found[0], rest: words.slice(taken).join(" ") };
  }
  return null;
}
