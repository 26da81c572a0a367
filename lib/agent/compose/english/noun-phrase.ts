import { isEnglish } from "./is-english";
import { verbOf } from "./verbs";
import { isCommonNoun, isDeterminer, isPreposition, isRelative } from "./word-classes";

const COMMON_ENDING = /(?:tion|sion|ment|ity|ance|ence|ing|ness|ure|ics|ical|ive)s?$/;
const NAMES_WITH_COMMON_ENDINGS =
  /^(?:go|azure|clojure|notion|unity|confluence|spring|solidity|beijing)$/;
const CLAUSE =
  /\b(?:is|are|was|were|has|have|must|should|can|cannot|will|do|does|uses?|runs?|lives?|means?|I|we|they|your?)\b/i;
const ROLE =
  /^(?:reviewer|writer|editor|engineer|developer|designer|manager|tester|analyst|architect|advis[eo]r|auditor|tutor|mentor|coach|expert|specialist|researcher|planner|translator|consultant|lawyer|accountant|scientist|assistant|checker|master|trainer|teacher|recruiter|strategist|copywriter|partner|DBA|SRE)$/i;

export function listOf(items: readonly string[], conjunction = "and"): string {
  if (items.length < 2) return items.join("");
  const isCompound =
    items.length > 2 && items.some((item) => /,| and | or |(?: \S+){3}/.test(item));
  const separator = items.some((item) => item.includes(",")) ? "; " : ", ";
  const last = isCompound ? `${separator}${conjunction} ` : ` ${conjunction} `;
  return items.slice(0, -1).join(separator) + last + items.at(-1);
}

/** Lowers the first letter only of a word known to be no name: "Postgres" must keep its own. */
export function midSentence(text: string): string {
  const [, word, next = ""] = /^([A-Z][a-z-]*)(?:$|[,.]| (.))/.exec(text) ?? [];
  if (word === undefined || !isEnglish(text)) return text;
  const lower = word.toLowerCase();
  const opensName = /[A-Z]/.test(next) && !isDeterminer(lower) && verbOf(lower)?.form !== "gerund";
  if (opensName || NAMES_WITH_COMMON_ENDINGS.test(lower)) return text;
  const isCommon =
    isCommonNoun(lower.replace(/(?<=.{3})s$/, "")) ||
    isCommonNoun(lower) ||
    COMMON_ENDING.test(lower) ||
    verbOf(lower) !== null;
  return isCommon ? lower + text.slice(word.length) : text;
}

/** English words with no clause of their own, which a frame can therefore complete. */
export function isFragment(text: string): boolean {
  return isEnglish(text) && !CLAUSE.test(text);
}

/** "a security reviewer for Go services", when the text names a role. */
export function roleOf(text: string): string | null {
  const words = text
    .replace(/^an? /i, "")
    .split(/[ ,.]+/)
    .filter(Boolean);
  const end = words.findIndex((word) => isPreposition(word) || isRelative(word));
  const head = end < 0 ? words : words.slice(0, end);
  const verb = verbOf(head[0] ?? "");
  const opensWithVerb =
    verb !== null && (verb.form === "third" || (verb.form === "base" && !verb.mayBeNoun));
  if (!ROLE.test(head.at(-1) ?? "") || head.some(isDeterminer) || opensWithVerb) return null;
  if (!isEnglish(text)) return null;
  const role = midSentence(text);
  if (/^an? /.test(role)) return role;
  return `${/^(?:[aeio]|u(?!s|ni|[xi]\b)|SRE|SEO|HR|ML)/i.test(role) ? "an" : "a"} ${role}`;
}
