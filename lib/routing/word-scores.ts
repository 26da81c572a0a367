import type { Nearest } from "./meaning";
import { featuresOf, type Passage } from "./passage";
import type { Profile } from "./profile";
import { type RosterIndex, visitHolders } from "./roster-index";
import { SPECIFIC, strengthOf, type Token } from "./token";

/** A handful of agents says little about which words are rare, so this many unseen ones count too. */
const UNSEEN_AGENTS = 20;

/** How well each agent's words match the prompt's, in the roster's order. */
export function wordScores(index: RosterIndex, prompt: Passage): Float64Array {
  const scores = new Float64Array(index.profiles.length);
  let mass = 1;
  for (const [key, weight] of featuresOf(prompt)) {
    const worth = weight * rarityOf(index, key);
    mass += worth;
    visitHolders(index, key, (position, strength) => {
      scores[position] = (scores[position] ?? 0) + worth * strength;
    });
  }
  return scores.map((score) => score / Math.sqrt(mass));
}

/** Inverse document frequency, scaled so that what one agent alone claims is 1 in any roster. */
export function rarityOf(index: RosterIndex, key: string): number {
  const holders = Math.max(1, visitHolders(index, key));
  return 1 - Math.log(holders) / Math.log(index.profiles.length + UNSEEN_AGENTS);
}

/**
 * The share of its word score that an agent keeps. A small roster cannot show that "review" is
 * common, or that one example's "hotel" is beside the point, so there such matches count for little.
 */
export function trustIn(profile: Profile, { tokens }: Passage, rosterSize: number): number {
  const { title, claims, examples, strengths } = profile;
  const claimed = tokens.filter((token) => strengthOf(token, strengths) > 0);
  const specific = claimed.filter(({ weight }) => weight === SPECIFIC);
  const mentions = (passage: Passage): boolean =>
    passage.tokens.some(({ term, subject }) =>
      specific.some((token) => token.term === term || (subject && token.subject === subject)),
    );
  const isGrounded =
    massOf(specific) > SPECIFIC ||
    2 * massOf(claimed) > massOf(tokens) ||
    [title, claims].some(mentions) ||
    examples.filter(mentions).length > 1;
  return isGrounded ? 1 : rosterSize ** 2 / (rosterSize ** 2 + UNSEEN_AGENTS);
}

/** The passage that has most words in common with the prompt, by cosine. */
export function nearestInWords(prompt: Passage, passages: readonly Passage[]): Nearest | null {
  const terms = new Set(prompt.tokens.map(({ term }) => term));
  const promptMass = massOf(prompt.tokens, 2);
  let best: Nearest | null = null;
  for (const passage of passages) {
    const shared = passage.tokens.filter(({ term }) => terms.has(term));
    if (shared.length === 0) continue;
    const likeness = massOf(shared, 2) / Math.sqrt(promptMass * massOf(passage.tokens, 2));
    if (!best || likeness > best.likeness) best = { passage, likeness };
  }
  return best;
}

function massOf(tokens: readonly Token[], power = 1): number {
  let mass = 0;
  for (const { weight } of new Set(tokens)) mass += weight ** power;
  return mass;
}
