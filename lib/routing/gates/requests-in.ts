import { verbOf } from "@/lib/agent/compose/english/verbs";
import { PHRASES } from "@/lib/agent/propose/phrases";
import { capitalise } from "@/lib/agent/propose/wording";
import { isUnspaced, termsOf } from "../terms";

/** What stands between a description's pieces of work: punctuation, and words that open a list. */
const BETWEEN = new RegExp(
  [
    String.raw`[,;:()（），；：、—]|\s[–-]\s|以及|负责|专注于|擅长|用于`,
    String.raw`\b(?:must be used|use|invoke)(?: this \w+| it| proactively)* (?:when(?:ever)?|for|to|before|after|on)\b`,
    String.raw`\b(?:the user|you|users|someone|(?:a|the) task) (?:needs?|wants?|asks?|requires?)(?: to| for)?\b`,
    String.raw`\b(?:specialist|expert|assistant|agent|engineer|developer|guidance)(?: (?:for|in|on|with|who|that))?\b`,
    String.raw`\b(?:speciali[sz]ing in|focus(?:es|ed|ing)? on|including|involving|such as|for example|that requires?)\b`,
    String.raw`\b(?:owns|masters|handles|covers|provides|proactively)\b|\bby (?=\w+ing\b)`,
  ].join("|"),
  "i",
);
const OPENING =
  /^\s*(?:(?:and|or|to|for|a|an|the|when|especially|senior|also|around|after|any)\s+)*/i;
const CLOSING = /(?: and| or|(?<![.。\s]))[.。\s]*$/;
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;
/** "The build is red" asks for help as it stands. */
const STATEMENT = /\S (?:is|are|was|has|have|looks?|seems?|fails?|breaks?) \S/;
const MOST_WORDS = 12;

/** Each piece of work that a sentence names, worded as someone would ask for it. */
export function requestsIn(sentence: string, isForeign: boolean): string[] {
  return sentence
    .split(BETWEEN)
    .map((piece) => piece.replace(OPENING, "").replace(CLOSING, ""))
    .filter((piece) => termsOf(piece).length >= 2 && piece.split(" ").length <= MOST_WORDS)
    .map((piece) => asRequest(piece, isForeign));
}

/** An order where the phrase opens with a verb. In a language that Muster cannot word, it stands. */
export function asRequest(phrase: string, isForeign: boolean): string {
  if (isForeign || KANA.test(phrase) || /\?$|^(?:what|why|how|which) /i.test(phrase)) {
    return capitalise(phrase);
  }
  const [word = "", ...rest] = phrase.split(" ");
  const verb = verbOf(word);
  const hasObject = /^(?:an?|the|this|my|our)$/.test(rest[0] ?? "");
  if (verb && rest.length > 0 && (hasObject || verb.form !== "base" || !verb.mayBeNoun)) {
    return capitalise([verb.base, ...rest].join(" "));
  }
  if (STATEMENT.test(phrase)) return capitalise(phrase);
  return PHRASES[isUnspaced(phrase) && !phrase.includes(" ") ? "zh" : "en"].askAbout(phrase);
}
