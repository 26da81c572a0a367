import { SUBJECT_OF } from "./kindred-words";
import type { Passage } from "./passage";
import type { Profile } from "./profile";
import { type RosterIndex, visitHolders } from "./roster-index";
import { FILLER, SPECIFIC, strengthOf } from "./token";

// The fit under which the answer is "nobody". The best of many agents matches something by chance,
// and so does one with much text, so the bar rises with both. See docs/routing.md for the fitting.

/** Beyond what was measured, the bar stays where it is. */
const LARGEST_ROSTER = 200;
const MOST_SAMPLES = 6;
const MOST_STRANGE_SUBJECTS = 2;
const SUBJECTS = new Set([...SUBJECT_OF.values()].map((subject) => `~${subject}`));

export function barInWords(leader: Profile, prompt: Passage, index: RosterIndex): number {
  const size = Math.min(index.profiles.length, LARGEST_ROSTER);
  const samples = 1 + samplesOf(leader);
  const byChance = 0.028 * size ** 0.27 * lengthOf(leader) ** 0.57 * samples ** 0.39;
  const doubt = strangeSubjectsIn(prompt, index) - 2 * coverageOf(prompt, leader);
  // That a roster has no word for something says more the larger the roster is.
  const breadth = Math.log(size) / Math.log(LARGEST_ROSTER);
  return (byChance + (0.085 * fullnessOf(size)) / samples) * Math.exp(breadth * doubt);
}

/** `fifthBest` is the fit of that agent: a prompt that suits many a little suits none. */
export function barInMeaning(leader: Profile, rosterSize: number, fifthBest: number): number {
  const size = Math.min(rosterSize, LARGEST_ROSTER);
  const crowd = (0.1 * size) / (size + 150) + 0.045 * fullnessOf(size) + 0.2 * fifthBest;
  return 0.21 + crowd + 0.02 * Math.log(lengthOf(leader)) + 0.014 * samplesOf(leader);
}

/** How much of the prompt is specific words that the agent claims. A kindred word counts half. */
function coverageOf({ tokens }: Passage, { strengths }: Profile): number {
  let [claimed, whole] = [0, 1];
  for (const token of new Set(tokens)) {
    if (token.weight === FILLER) continue;
    const share = strengths.has(token.term) ? 1 : strengthOf(token, strengths) > 0 ? 0.5 : 0;
    if (token.weight === SPECIFIC) claimed += share;
    whole += token.weight ** 2;
  }
  return claimed / whole;
}

/**
 * The prompt's words that belong to a known subject, such as cooking, which no agent touches. Any
 * other unclaimed word may be only a name or a detail.
 */
function strangeSubjectsIn({ tokens }: Passage, index: RosterIndex): number {
  const strange = [...new Set(tokens)].filter(
    ({ subject }) => subject && SUBJECTS.has(subject) && visitHolders(index, subject) === 0,
  );
  return Math.min(strange.length, MOST_STRANGE_SUBJECTS);
}

/** From 0 to 1. By about 200 agents, nearly any prompt touches one of them. */
function fullnessOf(rosterSize: number): number {
  return Math.min(1, rosterSize / 200) ** 2;
}

/** 1 for a description of the usual length and no examples. */
function lengthOf({ claims, examples }: Profile): number {
  const words = examples.reduce((sum, { tokens }) => sum + tokens.length, claims.tokens.length);
  return (words + 10) / 30;
}

/** An agent that shows how its prompts are worded matches them better, so more is asked of it. */
function samplesOf({ examples, triggers }: Profile): number {
  return Math.min(examples.length + triggers.length / 4, MOST_SAMPLES);
}
