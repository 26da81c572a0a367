import { withCompounds } from "./compounds";
import type { Profile } from "./profile";
import { isUnspaced } from "./terms";
import { FILLER, SPECIFIC, type Token } from "./token";

/** What a description is about: a weight for each feature. Examples and exclusions have no part. */
export type Gist = ReadonlyMap<string, number>;

const IN_NAME = 2;
/** A word of the name that the description does not bear out may be only a nickname. */
const IN_NAME_ALONE = 0.5;
const BROAD_WORD = 0.4;
const RUNS = 0.5;
/** A word with kin counts mostly as its subject, so that other words for one thing match. */
const SUBJECT = 1.1;
const BESIDE_SUBJECT = 0.65;
/** Copied wording starts at this many content words in a row. */
const COPIED_RUN = 4;
const OWN_SUBJECT_WORDS = 2;
const OWN_WORDS_AFTER_OPENING = 3;

export function gistOf(title: readonly Token[], claims: readonly Token[]): Gist {
  const counts = new Map<string, number>();
  const weights = new Map<string, number>();
  const add = ({ term, subject, weight, features }: Token, amount: number): void => {
    if (weight === FILLER) return;
    const worth = weight === SPECIFIC ? 1 : BROAD_WORD;
    for (const { key } of features) {
      const spelling = key === term ? 1 : RUNS / Math.sqrt(features.length);
      const share = key === subject ? SUBJECT : spelling * (subject ? BESIDE_SUBJECT : 1);
      counts.set(key, (counts.get(key) ?? 0) + amount);
      weights.set(key, Math.max(weights.get(key) ?? 0, worth * share));
    }
  };
  const claimed = withCompounds(claims);
  for (const token of withCompounds(title)) {
    add(token, isIn(claimed, token) ? IN_NAME : IN_NAME_ALONE);
  }
  for (const token of claimed) add(token, 1);
  for (const [key, count] of counts) weights.set(key, (weights.get(key) ?? 0) * Math.sqrt(count));
  return weights;
}

/**
 * The two agents' claims without the wording that they copy from one template, or null if they
 * have none. Copied wording is no template where it is all that one of them says, or names its job.
 */
export function withoutTemplate(a: Profile, b: Profile): [Token[], Token[]] | null {
  const [restOfA, restOfB] = [uncopied(a, b), uncopied(b, a)];
  if (restOfA.length === a.claims.tokens.length) return null;
  const isTemplate = standsApart(a, restOfA, b) && standsApart(b, restOfB, a);
  return isTemplate ? [restOfA, restOfB] : null;
}

function uncopied({ claims: { tokens } }: Profile, other: Profile): Token[] {
  const theirs = new Set(runsIn(other.claims.tokens).map(({ key }) => key));
  const copied = runsIn(tokens).filter(({ key }) => theirs.has(key));
  return tokens.filter((_, at) => !copied.some(({ start, end }) => start <= at && at < end));
}

function runsIn(tokens: readonly Token[]): { key: string; start: number; end: number }[] {
  return tokens.flatMap((token, start) => {
    const end = start + Math.ceil(COPIED_RUN / wordsIn([token]));
    const terms = tokens.slice(start, end).map(({ term }) => term);
    return end > tokens.length ? [] : { key: terms.join(" "), start, end };
  });
}

function standsApart(profile: Profile, rest: readonly Token[], other: Profile): boolean {
  const { title, claims } = profile;
  const named = title.tokens.filter(({ weight }) => weight === SPECIFIC);
  const unshared = rest.filter((one) => one.weight > FILLER && !isIn(other.claims.tokens, one));
  const own = unshared.filter(({ weight }) => weight === SPECIFIC);
  if (own.some((token) => isIn(named, token))) return true;
  if (named.some((token) => isIn(claims.tokens, token) && !isIn(rest, token))) return false;
  // A description usually opens with its job, so a copied opening needs more set against it.
  const opensAlike = rest[0] !== claims.tokens[0];
  return opensAlike
    ? wordsIn(unshared) >= OWN_WORDS_AFTER_OPENING
    : wordsIn(own) >= OWN_SUBJECT_WORDS;
}

function isIn(tokens: readonly Token[], { term, subject }: Token): boolean {
  return tokens.some((one) => one.term === term || (subject !== null && one.subject === subject));
}

/** A pair of characters is only part of a word. */
function wordsIn(tokens: readonly Token[]): number {
  return tokens.reduce((sum, { text }) => sum + (isUnspaced(text) ? 0.4 : 1), 0);
}
