import { SUBJECT_OF } from "@/lib/routing/kindred-words";
import { isUnspaced, stemOf, wordsOf } from "@/lib/routing/terms";
import { ABBREVIATIONS, CUE, FILLER, JOB_TITLE, TITLE, UNSPACED_CUE } from "./role-words";

/** A role as one note words it. */
export interface Role {
  name: string;
  /** What it is compared by: the roots of its telling words, in order of the alphabet. */
  key: string[];
}

const LONGEST_NAME = 3;
/** Short enough that "science" meets "scientist", and "localiser" meets "localisation". */
const ROOT_LENGTH = 5;
/** So that a translator and a localisation specialist are one role. */
const SUBJECT_OF_STEM = new Map(
  Array.from(SUBJECT_OF, ([word, subject]) => [stemOf(word), subject]),
);
const CLAUSE_END = /[,;!?()\n，。；！？（）]|\.(?:\s|$)|\s[-–—]\s/;
const LABEL = /missing[ _](?:specialist|role|agent)(?=:)/;
const ANY_CUE = new RegExp(`${CUE.source}|${UNSPACED_CUE.source}`, "u");
const BETWEEN_UNSPACED = new RegExp(`${ANY_CUE.source}|[:的の]`, "u");
const WORD = /[\p{L}\p{N}\p{M}]+(?:\+\+|#)?/gu;

/** The role that a gap note asks for, however it is worded. Null if it names none. */
export function roleIn(note: string): Role | null {
  const plain = note.normalize("NFKC").toLowerCase().replace(LABEL, "missing");
  const clauses = plain.split(CLAUSE_END).filter(Boolean);
  const [only = ""] = clauses.length === 1 ? clauses : [];
  const asking = clauses.filter((clause) => ANY_CUE.test(clause));
  const names = [
    ...asking.map(titledIn),
    ...asking.map(askedForIn),
    ...clauses.map(titledIn),
    isBareName(only) ? (only.match(WORD) ?? []).join(" ") : "",
  ];
  const roles = names.map((name) => ({ name, key: rootsOf(name.replace(TITLE, " ")) }));
  return roles.find(({ key }) => key.length > 0) ?? null;
}

/** "Localisation" and "localisation engineer" are one role. "Data scientist" and "data engineer" are two. */
export function isSameRole(a: Role, b: Role): boolean {
  const shared = a.key.filter((root) => b.key.includes(root)).length;
  return shared >= Math.min(a.key.length, b.key.length) || shared > LONGEST_NAME - 1;
}

export function rootsOf(text: string): string[] {
  const terms = wordsOf(text).flatMap(({ text: word, term }) => {
    const spelt = ABBREVIATIONS.get(word);
    return spelt ? wordsOf(spelt).map((part) => part.term) : term;
  });
  return [
    ...new Set(terms.map((term) => SUBJECT_OF_STEM.get(term) ?? term.slice(0, ROOT_LENGTH))),
  ].sort();
}

/** The words that stand before a title, or after one that says nothing: "an expert in tax law". */
function titledIn(clause: string): string {
  if (isUnspaced(clause)) return unspacedRole(clause);
  const words = clause.match(WORD) ?? [];
  for (const [at, word] of [...words.entries()].reverse()) {
    if (!isTitle(word) && !JOB_TITLE.test(word)) continue;
    const before = words.slice(0, at);
    const field = before.slice(before.findLastIndex((one) => !isTelling(one)) + 1);
    if (field.length > 0 || !isTitle(word)) {
      return [...field.slice(1 - LONGEST_NAME), word].join(" ");
    }
    const after = telling(words.slice(at + 1));
    if (after) return `${after} ${word}`;
  }
  return "";
}

/** "Nobody knows Terraform", or "Terraform is missing". */
function askedForIn(clause: string): string {
  const words = isUnspaced(clause) ? [] : (clause.match(WORD) ?? []);
  return telling(words.slice(words.findIndex((word) => CUE.test(word)) + 1)) || telling(words);
}

/** What is left between the words of asking, and the title that follows it. */
function unspacedRole(clause: string): string {
  const title = clause.match(TITLE)?.[0] ?? "";
  if (!title && !ANY_CUE.test(clause)) return "";
  const head = title ? clause.slice(0, clause.indexOf(title)) : clause;
  const pieces = head.split(BETWEEN_UNSPACED);
  const field = pieces.findLast((piece) => wordsOf(piece).length > 0)?.trim();
  return field ? field + title : "";
}

/** A note may be the role and nothing else: `tax-law`. Without spaces, only its ending shows that. */
function isBareName(clause: string): boolean {
  if (isUnspaced(clause)) return /^.{1,10}[家师師员員者士ー]$/u.test(clause.trim());
  return /^[\p{L}\p{N}\p{M}_+#-]{2,40}$/u.test(clause.trim());
}

/** The first unbroken run of words that say something. */
function telling(words: readonly string[]): string {
  const start = words.findIndex(isTelling);
  const rest = start === -1 ? [] : words.slice(start, start + LONGEST_NAME);
  const end = rest.findIndex((word) => !isTelling(word));
  return rest.slice(0, end === -1 ? undefined : end).join(" ");
}

function isTitle(word: string): boolean {
  return word.replace(TITLE, "") === "";
}

function isTelling(word: string): boolean {
  return wordsOf(word).length > 0 && !CUE.test(word) && !FILLER.has(word) && !isTitle(word);
}
