/** A passage of a description that says what the agent is not for. Offsets are into that text. */
export interface Clause {
  start: number;
  /** Where the topics begin, after the opening words. */
  body: number;
  /** Where the topics end, before any full stop. */
  end: number;
  /** It opens with DO NOT TRIGGER, and not with one of the looser ways to say so. */
  isFormal: boolean;
}

const NOT = "(?:do not|don['’]t|never|should not|shouldn['’]t|must not)";
const FORMAL = String.raw`\b${NOT} trigger(?: (?:for|on|when|if))?\b`;
const USE = "(?:be )?(?:use|invoke|call|activate)d?(?: (?:it|this)(?: (?:agent|skill|tool))?)?";
const SUITED = "(?:(?:intended|meant|suitable|designed|responsible|to be used) )?";
/** These are ordinary words in mid-sentence, so they count only where a statement begins. */
const OPENING = String.raw`(?<=(?:^|[.;,:!(\n—–]|\s-|\bbut|\b(?:it|this agent)(?: is)?)[\s*_]{0,4})`;
const LOOSE = [
  String.raw`\b${NOT} ${USE} (?:for|when|if|on|to)\b`,
  String.raw`\b${NOT} ${USE}(?=:)`,
  String.raw`${OPENING}(?:not ${SUITED}for|never for|avoid (?:using )?(?:it )?(?:for|when))\b`,
  String.raw`${OPENING}(?:does not|doesn['’]t) (?:handle|cover|do)\b`,
  `${OPENING}(?:out of scope|excludes|skip (?:for|when)|when not to use)(?=:)`,
  "(?:不要|请勿|請勿|不应|不應|不)(?:触发|觸發|[适適]?用[于於]|负责|負責|处理|處理)",
];
const MARKER = new RegExp(`(?:(${FORMAL})|${LOOSE.join("|")})[*_]*\\s*[:：]?[*_]*\\s*`, "giu");
const ABBREVIATION = /\b(?:e\.g|i\.e|vs|incl|cf)$/i;
const NEXT_PART = /^(?:\n\s*\n|\n(?=\s*[A-Z][\w ]{0,30}:)|\s?(?:DO NOT )?TRIGGER\b|<example)/;
const BRACKETS = /^[(（][^(（]*?[)）]/;
const LIST_ITEM = /^\s*\n\s*[-*•]\s+\S/;

export function findClauses(description: string): Clause[] {
  const clauses: Clause[] = [];
  for (const match of description.matchAll(MARKER)) {
    if (match.index < (clauses.at(-1)?.end ?? 0)) continue;
    const body = match.index + match[0].length;
    const topics = description.slice(body, endOfSentence(description, body, match.index));
    const end = body + topics.trimEnd().length;
    clauses.push({ start: match.index, body, end, isFormal: match[1] !== undefined });
  }
  return clauses;
}

function endOfSentence(text: string, from: number, start: number): number {
  const isBracketed = text[start - 1] === "(";
  let depth = 0;
  for (let at = from; at < text.length; at++) {
    const character = text.charAt(at);
    const rest = text.slice(at, at + 40);
    if (NEXT_PART.test(rest)) return at;
    if (BRACKETS.test(text.slice(at, at + 300))) depth++;
    else if (")）".includes(character) && depth > 0) depth--;
    else if (")）".includes(character) && isBracketed) return at;
    else if (depth === 0 && (character === "。" || /^[.!](?:\s|$)/.test(rest))) {
      const goesOn =
        LIST_ITEM.test(rest.slice(1)) || ABBREVIATION.test(text.slice(Math.max(from, at - 8), at));
      if (!goesOn) return at;
    }
  }
  return text.length;
}
