import { verbOf } from "@/lib/agent/compose/english/verbs";
import { isFiller, isGerund, isName, isNounPhrase } from "./noun-phrase";
import { type Passage, readPassage } from "./passage";
import type { Profile } from "./profile";
import { unspacedPhrasesIn } from "./unspaced-phrases";

const SENTENCE_END = /(?<!\be\.g|\bi\.e)[.!?](?:\s+|$)|[;—–]|\s-\s|\n\s*(?:\n|[-*•]\s)/;
/** A block such as "Delegations:" is about other agents' work. */
const APPENDIX = /\n\s*(?!Use|Trigger)\p{Lu}[\p{L} ]*:\s*\n[\s\S]*/u;
const ASIDE = /\([^()]*\)/g;
const TRIGGERS = /\bTRIGGER\b|\b[Tt]riggers?(?: (?:for|on|when)|:| phrases)/;
/** What follows one of these is a list of the agent's work. */
const LEAD = new RegExp(
  [
    String.raw`^(?:use|invoke|must be used|should be used)\b[\w ]{0,25}? (?:for|when(?:ever)?|to)\b(?: (?:you|the user|users|(?:a|the) task) (?:\w+ly )?(?:need|want|ask|require|involve)s?(?: to| for)?\b)?`,
    String.raw`\b(?:speciali[sz](?:es|ing)|expert|expertise|specialist) (?:in|for)\b`,
    String.raw`\b(?:focus(?:es|ed|ing)? on|including|involving|such as|that requires?)\b`,
    "^for example:",
  ].join("|"),
  "i",
);
/** What follows one of these says how, when or why. */
const DIGRESSION =
  /\s(?=(?:that|which|who|where|when(?:ever)?|while|before|after|so|if|unless|by|using|with|without|like|through|via|across|based|following|then|as|at)\s)|:\s/;
/** Of a digression, only the names of tools and platforms are taken. */
const MEANS = /^(?:using|with|like|across) /;
const PREPOSITION = /^(?:for|in|into|to|from|on|of|about|against)$/;
const DETERMINER = /^(?:an?|the|any|all|your|also|plus|and|or)$/i;
/** "Encountering test failures" is no work, but "test failures" is. */
const OCCASION =
  /^(?:encountering|covering|ensuring|facing|starting|needing|requiring|doing|working|dealing)$/i;
const TAIL = /^(?:work|tasks?)$/;
const NOMINAL = /(?:[^s]s|ion|ment|ing|[ae]nce|ity|ure|sis)$/;

/**
 * The pieces of work that an agent's description names, each a whole phrase that can stand in a
 * list. A doubtful one is left out, so there may be none. Outside English, Chinese and Japanese
 * they are its quoted triggers alone.
 */
export function workPhrasesOf({ claims, triggers }: Profile): Passage[] {
  const prose = claims.text.replace(APPENDIX, "");
  const quoted = triggers
    .map(({ text }) => text)
    .filter((text) => ['"', "'", "“", "「"].some((mark) => prose.includes(mark + text)))
    .filter((text) => !claims.isEnglish || isNounPhrase(text.split(" ")));
  const sentences = prose.split(SENTENCE_END).map((sentence) => {
    const [said = ""] = sentence.split(TRIGGERS);
    return said.replace(ASIDE, "").replace(/\s+/g, " ").trim();
  });
  const phrases = [
    ...quoted,
    ...sentences.flatMap(claims.isEnglish ? inEnglish : unspacedPhrasesIn),
  ]
    .map(readPassage)
    .filter(({ tokens }) => tokens.length > 0);
  return [...new Map(phrases.map((phrase) => [phrase.key, phrase])).values()];
}

/** One word alone, such as "pitfalls", says too little unless it is a name. */
function inEnglish(sentence: string): string[] {
  return sentence.split(LEAD).flatMap((part, index) => {
    const [list = "", ...digressions] = part.trim().split(DIGRESSION);
    const opened = index === 0 ? withoutOpeningVerb(list) : list;
    const names = digressions
      .filter((text) => MEANS.test(text))
      .flatMap((text) => itemsOf(text.replace(MEANS, "")))
      .filter(({ words }) => isName(words));
    return [...itemsOf(opened).flatMap(workIn), ...names.map(({ words }) => words)]
      .filter((words) => isNounPhrase(words) && (words.length > 1 || isName(words)))
      .map((words) => words.join(" "));
  });
}

/** Most sentences open with a verb, listed or not. Any other first word loses its capital. */
function withoutOpeningVerb(list: string): string {
  const [first] = /^\p{Lu}\p{Ll}+(?:-\p{Ll}+)*(?=[ ,]|$)/u.exec(list) ?? [];
  if (!first) return list;
  const rest = list.slice(first.length);
  const verb = verbOf(first);
  const isVerb = verb ? verb.form !== "gerund" : /[^su]s$|^Master$/.test(first);
  return isVerb ? rest : first.toLowerCase() + rest;
}

interface Item {
  words: string[];
  /** It may share its last word with the next, as in "upstream cloud or SaaS incidents". */
  isJoined: boolean;
}

function itemsOf(list: string): Item[] {
  return list.split(",").flatMap((stretch) =>
    stretch.split(/ (?:and|or|&) /).map((item, index, { length }) => ({
      words: item.split(" ").filter(Boolean),
      isJoined: index < length - 1,
    })),
  );
}

/** An activity stands whole. Of anything else the thing is kept, without its verb or its praise. */
function workIn({ words, isJoined }: Item): string[][] {
  const start = words.findIndex((word, at) => !isOpening(word, words[at + 1] ?? ""));
  if (start < 0) return [];
  const rest = words.slice(start);
  const cut = isGerund(rest[0] ?? "") ? -1 : rest.findIndex((word) => PREPOSITION.test(word));
  const whole = cut < 0 ? rest : rest.slice(0, cut);
  const kept = TAIL.test(whole.at(-1) ?? "") ? whole.slice(0, -1) : whole;
  const isCutShort = isJoined && cut < 0 && !NOMINAL.test(kept.at(-1) ?? "") && !isName(kept);
  return isCutShort ? [] : [kept];
}

function isOpening(word: string, next: string): boolean {
  if (DETERMINER.test(word) || OCCASION.test(word)) return true;
  if (isGerund(word) || PREPOSITION.test(word) || isName([word])) return false;
  const verb = verbOf(word);
  if (!verb) return !word.includes("-") && isFiller(word);
  return !verb.mayBeNoun || verb.form === "third" || DETERMINER.test(next) || isFiller(next);
}
