import { type Verb, verbOf, withoutThirdPerson } from "./verbs";
import {
  isAdverb,
  isCoordinator,
  isDeterminer,
  isMainVerb,
  isModal,
  isPreposition,
  isRelative,
  isVerbPhrase,
} from "./word-classes";

/** What a sentence says that the agent does, freed from the person it was typed in. */
export interface Predicate {
  /** Follows "you": "find and fix bugs", "are calm", "do not guess". */
  text: string;
  /** How it was typed. */
  form: Verb["form"];
  /** True when the first word could equally open a noun phrase, as in "Test coverage". */
  doubtful: boolean;
}

/** A word, a code span, a quotation or one mark of punctuation. */
const PIECE = /`[^`]*`|"[^"]*"|“[^“”]*”|[\p{L}\p{N}]+(?:['’._-][\p{L}\p{N}]+)*|\S/gu;
const DOES_NOT = /^doesn['’]?t$/i;
const CLAUSE_BREAK = /^[;—]$/;
const SUBJECT_LENGTH = 6;

function isWord(piece: string): boolean {
  return /^[\p{L}\p{N}`"“]/u.test(piece);
}

function isJoint(piece: string): boolean {
  return piece === "," || CLAUSE_BREAK.test(piece) || isCoordinator(piece);
}

/** Whether the words after a verb that may be a noun read as its object. */
function takesObject(verb: Verb, next = "", afterNext = ""): boolean {
  if (!isWord(next) || isCoordinator(next) || isMainVerb(next)) return false;
  if (isPreposition(next)) return isVerbPhrase(verb.base, next);
  // "Tests comprehensive and passing" lacks only its "are".
  if (/(?:ive|ful|ous|able|lete|ough)$/.test(next) && (!isWord(afterNext) || isJoint(afterNext)))
    return false;
  // "tests written in Go" and "budgets monthly", but "flags deprecated calls".
  const describesNoun = /(?:ed|ten|ing|ly)$/.test(next);
  return !(
    describesNoun &&
    (!isWord(afterNext) || isPreposition(afterNext) || isRelative(afterNext))
  );
}

/** A word that is on no list, where only a verb could stand: "Geocodes each address". */
function unlistedVerb(word: string): Verb | null {
  if (!/^[A-Za-z][a-z]{2,}(?<![sui])s$/.test(word) || isAdverb(word)) return null;
  return { base: withoutThirdPerson(word.toLowerCase()), form: "third", mayBeNoun: true };
}

function verbAt(pieces: readonly string[], at: number, mustBeVerb: boolean): Verb | null {
  const [word = "", next = ""] = pieces.slice(at, at + 2);
  if (/^go$/i.test(word) && !isPreposition(next)) return null;
  const hasObject = /^(?:an?|the|every|each|them|its|my|our|your)$/.test(next);
  return verbOf(word) ?? (mustBeVerb || hasObject ? unlistedVerb(word) : null);
}

/** "Test names are short", "Reading logs takes time": the opening words were a subject. */
function opensWithSubject(pieces: readonly string[], verb: Verb): boolean {
  if (verb.form === "gerund" && /, (?:it|you|I) /.test(pieces.join(" "))) return true;
  for (const piece of pieces.slice(1, SUBJECT_LENGTH)) {
    if (!isWord(piece) || isRelative(piece) || /^(?:to|you|it|they|and|sure)$/.test(piece)) break;
    if (/^(?:is|are|was|were|has|have)$/.test(piece) || isModal(piece)) return true;
    const later = verb.form === "gerund" ? verbOf(piece) : null;
    if (later?.form === "third" && !later.mayBeNoun) return true;
  }
  return false;
}

/** Whether the first word, with nothing before it to settle the matter, is used as a verb. */
function opensWithVerb(pieces: readonly string[], verb: Verb): boolean {
  const [, next = "", afterNext = ""] = pieces;
  if (next === "of" || next === ":") return false;
  if (!verb.mayBeNoun && verb.form !== "gerund") return !/^(?:is|are)$/.test(next);
  if (opensWithSubject(pieces, verb)) return false;
  if (isJoint(next)) return verbOf(afterNext)?.form === verb.form;
  return verb.form === "gerund" || takesObject(verb, next, afterNext);
}

function secondPerson(verb: Verb): string {
  return verb.base === "be" ? "are" : verb.base;
}

/** The index of the last piece before `at` that is not skipped. */
function lastBefore(pieces: readonly string[], at: number, skips: (piece: string) => boolean) {
  let index = at - 1;
  while (index >= 0 && skips(pieces[index] ?? "")) index--;
  return index;
}

/** The later verbs that share the first one's subject: "finds bugs and *fixes* them". */
function coordinatedVerbs(pieces: readonly string[], first: number, form: Verb["form"]) {
  const found = new Map<number, string>();
  let last = first;
  // In "code that leaks memory and blocks the loop", "blocks" belongs to the code.
  let inClause = false;
  for (let at = first + 1; at < pieces.length; at++) {
    const [piece = "", next = "", afterNext = ""] = pieces.slice(at, at + 3);
    if (/^(?:,|;|then)$/.test(piece)) inClause = false;
    if (CLAUSE_BREAK.test(piece) && form === "gerund") break;
    if (/^(?:that|which|who)$/.test(piece) && at > last + 1) inClause = /[^s]s$/.test(next);
    if (isJoint(piece) || isAdverb(piece) || piece !== piece.toLowerCase()) continue;
    const joint = lastBefore(pieces, at, (word) => isAdverb(word) && !isJoint(word));
    const before = lastBefore(pieces, joint + 1, isJoint);
    if (before === joint || (inClause && !/^(?:it|them)$/.test(next))) continue;

    if (DOES_NOT.test(piece)) found.set(at, "do not");
    const mustBeVerb = before === last || joint < at - 1;
    const verb = verbAt(pieces, at, mustBeVerb);
    if (verb?.form !== form) continue;
    const mayBeNoun = verb.mayBeNoun || form === "gerund";
    if (!mustBeVerb && mayBeNoun && !takesObject(verb, next, afterNext)) continue;
    found.set(at, secondPerson(verb));
    last = at;
  }
  // Notes get by with "explains errors, suggests fixes"; a sentence needs its "and".
  if (last > first && pieces[last - 1] === ",") found.set(last, `and ${found.get(last)}`);
  for (const [at, word] of found)
    if (CLAUSE_BREAK.test(pieces[at - 1] ?? "")) found.set(at, `you ${word}`);
  return found;
}

/** Null when the text does not open with a verb, give or take an adverb. */
export function predicateOf(text: string, hasSubject: boolean): Predicate | null {
  const pieces = text.match(PIECE) ?? [];
  const at = pieces.findIndex((piece) => !isAdverb(piece));
  const opening = pieces[at] ?? "";
  if (/^(?:not|does (?:it|the|this))\b/i.test(text)) return null;
  const changes = new Map(pieces.slice(0, at + 1).map((piece, i) => [i, piece.toLowerCase()]));
  let form: Verb["form"] = /^don['’]?t$/i.test(opening) ? "base" : "third";
  let doubtful = false;

  if (DOES_NOT.test(opening)) changes.set(at, "do not");
  else if (isModal(opening)) {
    // "Should the test fail, stop" is a condition.
    const next = pieces[at + 1] ?? "";
    if (!isAdverb(next) && verbOf(next)?.form !== "base") return null;
  } else {
    const isSettled = hasSubject || /^(?:never|always)$/i.test(pieces[at - 1] ?? "");
    const verb = verbAt(pieces, at, isSettled);
    if (verb === null || (!isSettled && !opensWithVerb(pieces.slice(at), verb))) return null;
    const mayBeNoun = !isSettled && (verb.mayBeNoun || verb.form === "gerund");
    doubtful = mayBeNoun && !isDeterminer(pieces[at + 1] ?? "");
    form = verb.form;
    changes.set(at, secondPerson(verb));
  }
  if (form !== "base") {
    for (const [index, word] of coordinatedVerbs(pieces, at, form)) changes.set(index, word);
    if (pieces[at + 1] === "its") changes.set(at + 1, "your");
  }
  let index = 0;
  return { text: text.replace(PIECE, (piece) => changes.get(index++) ?? piece), form, doubtful };
}
