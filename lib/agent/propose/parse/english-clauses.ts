import { type Verb, verbAt } from "./english-verbs";

export interface Clause {
  verb: Verb;
  /** All that follows the verb. "Finds and fixes bugs" gives both verbs the same. */
  complement: string;
  /** Where the verb stands among the words. */
  index: number;
}

const JOINER = /^(?:and|or|then|but|also|only|always|&|\w{4,}ly)$/i;
const CANNOT_START_OBJECT =
  /^(?:and|or|for|in|on|of|from|to|with|by|against|into|that|at|before)$/i;
const SURELY_STARTS_OBJECT = /^(?:an?|the|them|it|each|every|all|any|their|its|my|our|me|us)$/i;

/** Splits "triages tickets, drafts replies and flags outages" at its verbs. */
export function clausesOf(words: readonly string[], first: Verb): Clause[] {
  const starts = [{ verb: first, index: 0 }];
  for (let index = first.length; index < words.length; index++) {
    const previous = starts.at(-1) ?? { verb: first, index: 0 };
    const verb = verbAt(words.slice(index));
    if (!verb || verb.form !== first.form || !followsJoin(words, index)) continue;
    const between = words.slice(previous.index + previous.verb.length, index);
    const next = words[index + verb.length];
    if (between.every((word) => JOINER.test(word)) || takesObject(verb, words[index] ?? "", next)) {
      starts.push({ verb, index });
    }
  }

  let shared = "";
  return starts
    .toReversed()
    .map(({ verb, index }, position, reversed) => {
      const own = words.slice(index + verb.length, reversed[position - 1]?.index);
      while (position > 0 && JOINER.test(own.at(-1) ?? "")) own.pop();
      shared = own.join(" ").replace(/[,;]$/, "") || shared;
      return { verb, index, complement: shared };
    })
    .reverse();
}

function followsJoin(words: readonly string[], index: number): boolean {
  const before = words[index - 1] ?? "";
  if (/[,;]$/.test(before) || /^(?:and|or|then|but|&)$/i.test(before)) return true;
  return JOINER.test(before) && followsJoin(words, index - 1);
}

/** Tells "and reports the result" from "and reports for the board" and "and test plans". */
function takesObject(verb: Verb, written: string, next: string | undefined): boolean {
  if (next === undefined || written.endsWith(",")) return false;
  if (SURELY_STARTS_OBJECT.test(next)) return true;
  if (verb.form === "gerund")
    return !CANNOT_START_OBJECT.test(next) && (verb.kind !== null || !verb.oftenNoun);
  if (!verb.oftenNoun) return true;
  return verb.form === "third" && !CANNOT_START_OBJECT.test(next);
}
