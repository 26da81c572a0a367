import type { Meaning } from "./meaning";
import type { Passage } from "./passage";
import type { Profile } from "./profile";
import { SPECIFIC, type Token } from "./token";
import { nearestInWords } from "./word-scores";

/** Why an agent should leave a prompt alone. */
export interface Hold {
  /** The share of its score that it loses. At 1 it is ruled out. */
  force: number;
  by: string;
  owner: string | null;
}

/** How much each of the prompt's terms counts against the agent. */
type Against = Map<string, number>;

const LEAST_FORCE = 0.1;
const RULING_FORCE = 0.6;
/** In "security reviews", said by a reviewer, it is "security" that draws the line. */
const OWN_WORD = 0.4;
const KINDRED_WORD = 0.7;
/** A topic that the prompt names in full outweighs as many words that the agent claims. */
const WHOLE_TOPIC = 1.5;
const LEAST_ECHO = 0.35;
/** In meaning, an exclusion must be nearer than the agent's own texts, and near in itself. */
const LEAD = 0.08;
const LEAST_LIKENESS = 0.35;
const FORCE_OF_LIKENESS = 4;

/** The exclusion or counter-example that weighs most against the prompt, if any does. */
export function holdOn(profile: Profile, prompt: Passage, meaning: Meaning | null): Hold | null {
  const { exclusions, counterExamples, summary, examples } = profile;
  if (exclusions.length + counterExamples.length === 0) return null;
  const own = meaning?.nearest(prompt, [...summary, ...examples])?.likeness ?? 1;
  const holdOf = (passage: Passage, against: Against, owner: string | null): Hold => {
    const likeness = meaning?.nearest(prompt, [passage])?.likeness ?? 0;
    const inMeaning = FORCE_OF_LIKENESS * (likeness - Math.max(own + LEAD, LEAST_LIKENESS));
    const force = Math.max(inMeaning, forceOf(profile, prompt, against));
    return { force, by: passage.text, owner };
  };
  const hold = [
    ...exclusions.map(({ topic, parts, owner }) =>
      holdOf(topic, namedBy(parts, profile, prompt), owner),
    ),
    ...counterExamples.map((counter) => holdOf(counter, echoedBy(counter, profile, prompt), null)),
  ].reduce((worst, next) => (next.force > worst.force ? next : worst));
  if (hold.force < LEAST_FORCE) return null;
  return hold.force < RULING_FORCE ? hold : { ...hold, force: 1 };
}

/** A topic named in full counts even where the agent claims its words: the clause came later. */
function namedBy(parts: readonly Passage[], { strengths }: Profile, prompt: Passage): Against {
  const against: Against = new Map();
  const isOwn = ({ term }: Token): boolean => strengths.has(term);
  const kinOf = ({ subject }: Token): Token | undefined =>
    subject === null || strengths.has(subject)
      ? undefined
      : prompt.tokens.find((other) => other.subject === subject);

  for (const { tokens } of parts) {
    let [whole, found] = [0, 0];
    const matches: Token[] = [];
    for (const token of tokens) {
      const weight = token.weight ** 2 * (isOwn(token) ? OWN_WORD : 1);
      const same = prompt.tokens.find(({ term }) => term === token.term);
      const match = same ?? kinOf(token);
      whole += weight;
      found += same ? weight : match ? weight * KINDRED_WORD : 0;
      if (match) matches.push(match);
    }
    const isTelling = tokens.length > 1 || tokens[0]?.weight === SPECIFIC;
    const inFull = isTelling ? WHOLE_TOPIC : 1;
    for (const match of matches) {
      const count = found === whole ? inFull : isOwn(match) ? 0 : (found / whole) ** 1.5;
      if (count > (against.get(match.term) ?? 0)) against.set(match.term, count);
    }
  }
  return against;
}

/** The words of a counter-example that the agent does not claim, if no example is nearer. */
function echoedBy(counter: Passage, { examples, strengths }: Profile, prompt: Passage): Against {
  const likeness = nearestInWords(prompt, [counter])?.likeness ?? 0;
  if (likeness < LEAST_ECHO) return new Map();
  if (likeness <= (nearestInWords(prompt, examples)?.likeness ?? 0)) return new Map();
  const foreign = counter.tokens.filter(({ term }) => !strengths.has(term));
  return new Map(foreign.map(({ term }) => [term, Math.sqrt(likeness)]));
}

/** The words against the agent are weighed against the rest, so a passing mention does little. */
function forceOf({ strengths }: Profile, prompt: Passage, against: Against): number {
  if (against.size === 0) return 0;
  let [excluded, claimed] = [0, 0.25];
  for (const { term, weight } of new Set(prompt.tokens)) {
    const count = against.get(term);
    if (count) excluded += weight ** 2 * count;
    else claimed += weight * (strengths.get(term) ?? 0);
  }
  return (excluded / claimed) ** 2;
}
