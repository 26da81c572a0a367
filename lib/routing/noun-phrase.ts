import { verbOf } from "@/lib/agent/compose/english/verbs";
import { STOP_WORDS } from "./stop-words";
import { wordsOf } from "./terms";
import { FILLER, tokenOf } from "./token";

/** "FastAPI", "C#", ".NET", "iOS", and the "16" of "Next.js 16". */
const NAME = /^(?:\.?\p{Lu}|\p{Ll}+\p{Lu}|\d)/u;
const WORD = /^\.?[\p{L}\p{N}][\p{L}\p{N}+#./'’-]*(?<![/'’-])$/u;
const PLURAL = /^\p{Ll}+[^sic]s$/u;
const JOINT = /^(?:an?|the|to|for|of|in|into|on|from|with|against)$/;
const ROLE =
  /^(?:specialist|expert|agent|assistant|mode|engineer|developer|architect|analyst|designer|writer|copywriter|reviewer|tester|manager|commander|investigator|optimi[sz]er|strategist|consultant|advis[eo]r|coach|auditor|researcher|orchestrator|coordinator|officer|owner|partner|collaborator|helper|steward|pro)$/i;
const ADJECTIVE =
  /(?:[^e]ed|ly|ous|ful|less|[ai]ble|[^t]ive|ative|[^t]ical|tical|[cn]tural|[ot]nal|ic|iliar|ular|-(?:\w+ed|driven|aware|first|native|ready|safe|level|side|time|end|to-\w+))$/;
const NOUNS_LIKE_ADJECTIVES =
  /^(?:logic|traffic|music|topic|metric|rubric|table|variable|deliverable|archive|narrative|initiative|supply|assembly|anomaly|reply|family)$/;

export function isName(words: readonly string[]): boolean {
  return words.every((word) => NAME.test(word)) && words.some((word) => /\p{L}/u.test(word));
}

export function isFiller(word: string): boolean {
  return wordsOf(word).every((one) => tokenOf(one).weight === FILLER);
}

export function isGerund(word: string): boolean {
  return verbOf(word)?.form === "gerund";
}

/**
 * Whether these English words name a thing ("schema markup") or an activity ("writing a guide"),
 * with nothing cut off. It goes by word lists and endings, and says no when in doubt.
 */
export function isNounPhrase(words: readonly string[]): boolean {
  const [first = "", ...rest] = words;
  const last = words.at(-1) ?? "";
  const isActivity = isGerund(first);
  const fits = (word: string): boolean =>
    WORD.test(word) && (STOP_WORDS.has(word.toLowerCase()) ? isActivity && JOINT.test(word) : true);
  const head = words.find((_, at) => JOINT.test(words[at + 1] ?? "")) ?? last;
  if (!words.every(fits) || isFiller(last) || ROLE.test(head)) return false;
  if (rest.some(isStatementWord) || first.split("/").some(isThirdPerson)) return false;
  // "Founders turning notes" goes on to say into what.
  if (rest.some((word, at) => isGerund(word) && PLURAL.test(words[at] ?? ""))) return false;
  return NAME.test(last) || NOUNS_LIKE_ADJECTIVES.test(last) || !ADJECTIVE.test(last);
}

function isThirdPerson(word: string): boolean {
  const verb = verbOf(word);
  return verb?.form === "third" && !verb.mayBeNoun;
}

/** A verb or an adverb, which makes a piece of a sentence of what stands around it. */
function isStatementWord(word: string): boolean {
  if (NAME.test(word) || NOUNS_LIKE_ADJECTIVES.test(word)) return false;
  const verb = verbOf(word);
  return word.endsWith("ly") || (verb !== null && verb.form !== "gerund" && !verb.mayBeNoun);
}
