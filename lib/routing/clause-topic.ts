import { claimsPhrase } from "./claims-phrase";
import { holdOn } from "./hold-back";
import { type Passage, readPassage } from "./passage";
import { phrasesOf, trimmed } from "./phrases";
import { type Profile, partsOf, profileOf, unawareOf } from "./profile";
import { rank } from "./rank";
import { indexOf } from "./roster-index";
import type { RosterAgent } from "./router";
import { isUnspaced } from "./terms";
import { FILLER, SPECIFIC } from "./token";
import { workPhrasesOf } from "./work-phrases";

interface Option {
  phrase: Passage;
  /** How well it would read as the owner's work, from 0 to 1. */
  merit: number;
}

const MOST_PHRASES = 5;
const MOST_PROMPTS = 12;
const MOST_OPTIONS = 24;
const LONGEST_PHRASE = 48;
/** One prompt that `other` would lose outweighs this many that it would let go of. */
const COST_OF_A_LOSS = 4;
const LEAST_GAIN = 0.1;
/** A prompt's own words make a narrow clause, so they serve only where `other` comes this close. */
const CONTESTED = 0.6;

/**
 * A short phrase for `owner`'s work that `other` should let go of. Phrases are tried as clauses and
 * added one by one, until `other` lets go of the prompts, for as long as it keeps its own.
 */
export function topicFor(
  owner: RosterAgent,
  other: RosterAgent,
  prompts: readonly string[] = owner.examples,
): string {
  const [taker, giver] = [profileOf(owner), profileOf(other)];
  const claimed = taker.triggers.length > 0 ? taker.triggers : phrasesOf(taker.claims.text);
  const given = prompts.slice(0, MOST_PROMPTS).map(readPassage);
  const worthOf = appraiser(giver, given.length > 0 ? given : claimed);

  const pair = indexOf([owner, other]);
  const contested = given.filter((prompt) => {
    const { standings } = rank(pair, prompt, null);
    const fitOf = (name: string): number =>
      standings.find(({ profile }) => profile.name === name)?.fit ?? 0;
    return fitOf(other.name) > CONTESTED * fitOf(owner.name);
  });
  const chosen = bestOf(optionsOf(taker, claimed, contested), worthOf);
  // Where no phrase tells the two apart, the person still needs something to reword.
  const phrases = chosen.length > 0 ? chosen : [claimed[0]?.text ?? taker.title.text];
  return phrases.map((phrase) => inMidSentence(phrase, owner.description)).join(", ");
}

/**
 * As `topicFor`, for a clause that may be accepted unread. It lists only whole phrases of `owner`'s
 * description that `other`'s does not claim, and is empty where there is none that helps.
 */
export function unclaimedTopicFor(owner: RosterAgent, other: RosterAgent): string {
  const [taker, giver] = [profileOf(owner), profileOf(other)];
  const phrases = workPhrasesOf(taker).filter(
    (phrase) => phrase.text.length <= LONGEST_PHRASE && !claimsPhrase(giver, phrase),
  );
  const given = owner.examples.slice(0, MOST_PROMPTS).map(readPassage);
  const options = phrases.slice(0, MOST_OPTIONS).map((phrase) => ({ phrase, merit: 1 }));
  const worthOf = appraiser(giver, [...given, ...options.map(({ phrase }) => phrase)]);
  return bestOf(options, worthOf).join(", ");
}

/** Gives the worth of a clause: the `prompts` that `giver` lets go of, less its own that it loses. */
function appraiser(
  giver: Profile,
  prompts: readonly Passage[],
): (phrases: readonly string[]) => number {
  const unwanted = prompts.map((prompt) => trial(giver, prompt));
  const own = giver.examples.length > 0 ? giver.examples : [giver.title, ...giver.triggers];
  const kept = own.slice(0, 2 * MOST_PROMPTS).map((prompt) => trial(giver, prompt));
  return (phrases) => {
    const topic = phrases.join(", ");
    const clause = { topic: readPassage(topic), parts: partsOf(topic), owner: null };
    const total = (trials: typeof kept): number =>
      trials.reduce((sum, forceUnder) => sum + forceUnder(clause), 0);
    return total(unwanted) - COST_OF_A_LOSS * total(kept);
  };
}

/** Greedy, and then without any phrase that a later one made needless. */
function bestOf(
  options: readonly Option[],
  worthOf: (phrases: readonly string[]) => number,
): string[] {
  let chosen: string[] = [];
  let left = options;
  while (chosen.length < MOST_PHRASES) {
    const before = worthOf(chosen);
    left = left
      .map((one) => ({
        ...one,
        gain: one.merit * (worthOf([...chosen, one.phrase.text]) - before),
      }))
      .filter(({ gain }) => gain >= LEAST_GAIN)
      .sort((a, b) => b.gain - a.gain);
    if (!left[0]) break;
    chosen.push(left[0].phrase.text);
  }
  for (const phrase of [...chosen]) {
    const rest = chosen.filter((one) => one !== phrase);
    if (worthOf(rest) >= worthOf(chosen)) chosen = rest;
  }
  return chosen;
}

/** Gives the force with which a clause would hold the agent back from the prompt. */
function trial(
  profile: Profile,
  prompt: Passage,
): (clause: Profile["exclusions"][number]) => number {
  const unaware = { ...unawareOf(profile, prompt), counterExamples: [] };
  return (clause) => holdOn({ ...unaware, exclusions: [clause] }, prompt, null)?.force ?? 0;
}

/** The owner's own phrases read best, then a few words in a row that it claims. */
function optionsOf(
  owner: Profile,
  claimed: readonly Passage[],
  prompts: readonly Passage[],
): Option[] {
  const described = new Set(
    [...owner.title.tokens, ...owner.claims.tokens].map(({ term }) => term),
  );
  const written = [...claimed, ...phrasesOf(owner.claims.text)];
  const cut = [...written, ...prompts.flatMap(({ text }) => phrasesOf(text))]
    .flatMap(({ text }) => stretchesOf(text))
    .map(readPassage)
    .map((phrase) => {
      const { tokens } = phrase;
      const share = tokens.filter(({ term }) => described.has(term)).length / tokens.length;
      const isTelling = tokens.some(({ weight }) => weight === SPECIFIC);
      const form = (tokens.length === 2 ? 1 : 0.9) * (isTelling ? 1 : 0.6);
      return { phrase, merit: (0.3 + 0.4 * share) * form };
    });
  const options = [...written.map((phrase) => ({ phrase, merit: 1 })), ...cut].filter(
    ({ phrase: { text, tokens } }) =>
      text.length <= LONGEST_PHRASE && tokens.some(({ weight }) => weight > FILLER),
  );
  return [...new Map(options.toReversed().map((one) => [one.phrase.key, one])).values()].reverse();
}

/** Every one to three words in a row, or two to six characters of a script without spaces. */
function stretchesOf(text: string): string[] {
  const [units, joint, lengths] =
    isUnspaced(text) && !text.includes(" ")
      ? [[...text], "", [4, 5, 3, 2]]
      : [text.split(" "), " ", [1, 2, 3]];
  return lengths.flatMap((length) =>
    units.slice(length - 1).map((_, at) => trimmed(units.slice(at, at + length).join(joint))),
  );
}

/** A capital that only opened a sentence is dropped. One that a name always has stays. */
function inMidSentence(phrase: string, description: string): string {
  const [first] = /^\p{Lu}\p{Ll}+\b/u.exec(phrase) ?? [];
  if (!first || new RegExp(`[\\p{L},] ${first}\\b`, "u").test(description)) return phrase;
  return first.toLowerCase() + phrase.slice(first.length);
}
