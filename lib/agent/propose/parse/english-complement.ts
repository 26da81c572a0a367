import { isAdverb } from "@/lib/agent/compose/english/word-classes";
import type { ActionKind } from "../action";

export interface Complement {
  /** As written, with its article. */
  object: string;
  subject: string | null;
  concerns: string[];
  source: string | null;
  audience: string | null;
}

const FOCUS_MARKERS =
  "with (?:a focus|an eye|an emphasis|attention) (?:on|to|for)|focus(?:ing|ed) on|speciali[sz](?:ing|ed) in|with expertise in|(?:skilled|proficient|experienced) in|looking for|checking for|covering|including|especially|such as";
const OTHER_MARKERS =
  "based on|according to|for|from|in|into|against|to|by|with|using|on|about|across|before|after|when|whenever|while|that|which|who|so|because|if|via|at|as|per|every|each|during|until|like|through|under|within|without|between|around|over|towards?|behind";
/** Capturing, so that `split` keeps each marker before its phrase. */
const MARKER = new RegExp(`,? (${FOCUS_MARKERS}|${OTHER_MARKERS}) | ?([:(—–]|- ) ?`, "i");
const FOCUS = new RegExp(`^(?:${FOCUS_MARKERS}|[:(—–]|- )$`, "i");
const SOURCE = /^(?:from|based on|against|according to)$/i;
const PEOPLE =
  /\b(?:users?|customers?|clients?|developers?|engineers?|executives?|managers?|students?|beginners?|kids|children|teams?|readers?|stakeholders?|investors?|board|patients?|staff|employees?|hires?|audiences?|people|leadership|parents?|founders?|learners?|owners|professionals|teachers|lawyers|doctors|nurses|researchers|\w+(?:ists|icians)|\S+-year-olds?|graders)$/i;
const DETERMINERS =
  /^(?:(?:an?|the|my|our|your|their|its|all|any|each|every|some|this|these|those|me|us|possible|potential|common|of|provided|given|comprehensive|one|covering|covers) )+/i;
const NOT_A_THING =
  /^(?:it|them|me|us|you|things?|stuff|everything|anything|something)$|^(?:why|how|what|whether|when|where|which|who|if|that|sure|me|us|them|it|up|out)\b/i;
const NEEDS_TOPIC = /^(?:questions|queries|advice|information)$/i;
export const SEEKING = /^(?:find|spot|detect|flag|catch|identify|look for)$/;
const LOOKS_FOR: ReadonlySet<ActionKind | null> = new Set([
  "review",
  "test",
  "monitor",
  "analyse",
  "fix",
  "triage",
]);
const MAX_PHRASE_WORDS = 6;

/** Reads what follows a verb: "database migrations for locking and data loss". */
export function readComplement(text: string, verb: string, kind: ActionKind | null): Complement {
  const [head = "", ...rest] = ` ${withoutFalseMarkers(text)}`
    .split(MARKER)
    .filter((part) => part !== undefined);
  const object = head.trim().replace(/,$/, "");
  // Of "retention, cohorts and engagement", the first has to stand for all in a sentence.
  const listed = object.includes(",") ? itemsIn(object) : [];
  // In "coaches managers on feedback", the managers are not the subject.
  const isToPeople = (kind === "teach" || kind === "advise") && PEOPLE.test(object);
  const thing = thingIn(object.split(",")[0] ?? "");
  const complement: Complement = {
    object,
    subject: isToPeople || verb === "make sure" ? null : thing,
    concerns: listed.length > 2 ? listed : [],
    source: null,
    audience: isToPeople ? object : null,
  };
  for (let index = 0; index < rest.length; index += 2) {
    const marker = rest[index]?.toLowerCase() ?? "";
    const phrase = rest[index + 1]?.replace(/[,)]+$/, "").trim() ?? "";
    if (/^(?:that|which|who|so|because|if|when|whenever|while)$/.test(marker)) break;
    if (/^(?:for|to)$/.test(marker) && PEOPLE.test(phrase) && isShort(phrase)) {
      if (marker === "for" || kind === "teach") complement.audience ??= phrase;
    } else if (namesConcerns(marker, phrase, kind) && (index === 0 || marker !== "by")) {
      complement.concerns.push(...itemsIn(phrase));
    } else if (SOURCE.test(marker) && kind !== "translate" && isShort(phrase)) {
      if (rest[index + 2] !== "to") complement.source ??= phrase;
    } else if (index === 0 && SEEKING.test(verb) && /^(?:in|across|on)$/.test(marker)) {
      // In "finds typos in menus", the menus are the subject.
      complement.concerns.push(...itemsIn(object));
      complement.subject = thingIn(phrase);
    } else if (index === 0 && /^(?:about|on|in)$/.test(marker) && NEEDS_TOPIC.test(object)) {
      complement.subject =
        thingIn(`${object} ${marker} ${phrase.replace(/^(?:my|our) /, "the ")}`) ??
        complement.subject;
    } else if (index === 0 && /^(?:about|on|in)$/.test(marker) && isToPeople) {
      complement.subject = thingIn(phrase);
    } else if (index === 0 && object === "" && /^(?:each|every)$/.test(marker)) {
      complement.object = `${marker} ${phrase}`;
      complement.subject = thingIn(phrase);
    }
  }
  return complement;
}

/** The short noun phrases of a list: "locking, data loss and rollbacks". */
export function itemsIn(list: string): string[] {
  return list
    .split(/,? (?:and|or|&) |[,;] /)
    .flatMap((item) => thingIn(item.replace(/^(?:signs|risks?) of /, "")) ?? [])
    .filter((item) => !/^(?:etc|more|others?|issues|problems|\w+ly)$/.test(item));
}

/** Neither the "to" of "end to end" nor the dash of "— skilled in" starts a new phrase. */
function withoutFalseMarkers(text: string): string {
  return text.replace(/\b(\w+) (to|by|on) \1\b/gi, "$1-$2-$1").replace(/ [—–] (?=\w+ in )/, " ");
}

function namesConcerns(marker: string, phrase: string, kind: ActionKind | null): boolean {
  if (FOCUS.test(marker)) return true;
  if (marker === "by") return kind === "triage";
  // "for our shop" and "for the launch" say whose it is, not what to look for.
  return (
    marker === "for" && LOOKS_FOR.has(kind) && !/^(?:an?|the|my|our|me|us|each)\b/i.test(phrase)
  );
}

function thingIn(phrase: string): string | null {
  const bare = phrase
    .trim()
    .replace(DETERMINERS, "")
    .replace(/ (\w+ly)$/, (ending, word: string) =>
      isAdverb(word) && word === word.toLowerCase() ? "" : ending,
    );
  return bare === "" || NOT_A_THING.test(bare) || !isShort(bare) ? null : bare;
}

function isShort(phrase: string): boolean {
  return phrase.split(" ").length <= MAX_PHRASE_WORDS;
}
