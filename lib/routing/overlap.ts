import { withCompounds } from "./compounds";
import { type Gist, gistOf, withoutTemplate } from "./gist";
import type { Passage } from "./passage";
import { phrasesOf } from "./phrases";
import type { Profile } from "./profile";
import type { RosterIndex } from "./roster-index";
import type { Overlap } from "./router";
import { fillOneTemplate, likenessOf, type Sense } from "./sense";
import { rarityOf } from "./word-scores";

/** docs/routing.md says how these were chosen. */
const OVERLAP_THRESHOLD = 0.35;
const WORDS_BESIDE_MEANING = 0.5;
const MOST_PHRASES = 3;

const gists = new WeakMap<Profile, Gist>();
const phrases = new WeakMap<Profile, Passage[]>();

/** Gives a function that finds what one agent of the roster shares with those before it. */
export function overlapFinder(
  index: RosterIndex,
  senses: readonly (Sense | null)[] | null,
): (position: number) => Overlap[] {
  const rarities = new Map<string, number>();
  const rarity = (key: string): number => {
    const value = rarities.get(key) ?? rarityOf(index, key);
    rarities.set(key, value);
    return value;
  };
  const product = (a: Gist, b: Gist): number => {
    let total = 0;
    for (const [key, weight] of a) {
      const other = b.get(key);
      if (other) total += weight * other * rarity(key);
    }
    return total;
  };
  const lengths = new Map<Gist, number>();
  const lengthOf = (gist: Gist): number => {
    const length = lengths.get(gist) ?? (Math.sqrt(product(gist, gist)) || 1);
    lengths.set(gist, length);
    return length;
  };
  const cosine = (a: Gist, b: Gist): number => product(a, b) / (lengthOf(a) * lengthOf(b));
  const agents = index.profiles.map((profile, position) => {
    const gist = gists.get(profile) ?? gistOf(profile.title.tokens, profile.claims.tokens);
    gists.set(profile, gist);
    return { profile, position, gist, sense: senses?.[position] };
  });

  const holders = new Map<string, number[]>();
  const holdersOf = (key: string): number[] => {
    const found =
      holders.get(key) ?? agents.filter(({ gist }) => gist.has(key)).map((one) => one.position);
    holders.set(key, found);
    return found;
  };

  return (position) => {
    const a = agents[position];
    if (!a) return [];
    const shared = new Float64Array(position);
    for (const [key, weight] of a.gist) {
      const worth = weight ** 2 * rarity(key);
      for (const holder of holdersOf(key)) {
        if (holder >= position) break;
        shared[holder] = (shared[holder] ?? 0) + worth;
      }
    }
    const whole = product(a.gist, a.gist) || 1;
    return agents.slice(0, position).flatMap((b) => {
      const likeness = a.sense && b.sense ? likenessOf(a.sense, b.sense) : 0;
      // The cosine cannot exceed this, which spares working it out for nearly every pair.
      const ceiling = Math.sqrt((shared[b.position] ?? 0) / whole);
      if (fused(ceiling, likeness) < OVERLAP_THRESHOLD) return [];
      let words = cosine(a.gist, b.gist);
      if (fused(words, likeness) < OVERLAP_THRESHOLD) return [];
      const rest = withoutTemplate(a.profile, b.profile);
      if (rest) {
        const ofA = gistOf(a.profile.title.tokens, rest[0]);
        words = cosine(ofA, gistOf(b.profile.title.tokens, rest[1]));
      }
      const isMisled = rest && a.sense && b.sense && fillOneTemplate(a.sense, b.sense);
      const score = isMisled ? words : fused(words, likeness);
      if (score < OVERLAP_THRESHOLD) return [];
      const blamed = { a: toBlame(a.profile, b.gist), b: toBlame(b.profile, a.gist) };
      return { a: a.profile.name, b: b.profile.name, score: Math.min(1, score), phrases: blamed };
    });
  };
}

/** Either is enough alone, and each adds to the other. */
function fused(words: number, likeness: number): number {
  return Math.max(words, likeness + (1 - likeness) * WORDS_BESIDE_MEANING * words);
}

/** Where the two share no word, the likeness is in meaning, and its longest phrase stands for that. */
function toBlame(profile: Profile, other: Gist): string[] {
  const all = phrases.get(profile) ?? phrasesOf(profile.claims.text);
  phrases.set(profile, all);
  const weighed = all.map(({ text, tokens }) => {
    const shared = withCompounds(tokens).map(
      ({ term, subject, weight }) => weight * (other.get(term) ?? other.get(subject ?? "") ?? 0),
    );
    const blame = shared.reduce((sum, part) => sum + part, 0) / tokens.length ** 0.3;
    return { text, blame, length: tokens.length };
  });
  const [worst, ...rest] = weighed.sort((x, y) => y.blame - x.blame || y.length - x.length);
  if (!worst) return [];
  const others = rest.filter(({ blame }) => blame > worst.blame / 3);
  return [worst, ...others].slice(0, MOST_PHRASES).map(({ text }) => text);
}
