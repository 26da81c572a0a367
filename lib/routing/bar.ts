import type { Profile } from "./profile";

// The fit under which the answer is "nobody". The best of many agents matches something by chance,
// and so does one with much text, so the bar rises with both. See docs/routing.md for the fitting.

/** Beyond what was measured, the bar stays where it is. */
const LARGEST_ROSTER = 200;
const MOST_SAMPLES = 6;

export function barInWords(leader: Profile, rosterSize: number): number {
  const size = Math.min(rosterSize, LARGEST_ROSTER);
  const samples = 1 + samplesOf(leader);
  const bar = 0.045 * size ** 0.2 * lengthOf(leader) ** 0.1 * samples ** 0.4;
  return bar + (0.04 * fullnessOf(size)) / samples;
}

/** `fifthBest` is the fit of that agent: a prompt that suits many a little suits none. */
export function barInMeaning(leader: Profile, rosterSize: number, fifthBest: number): number {
  const size = Math.min(rosterSize, LARGEST_ROSTER);
  const crowd = (0.1 * size) / (size + 150) + 0.045 * fullnessOf(size) + 0.2 * fifthBest;
  return 0.21 + crowd + 0.02 * Math.log(lengthOf(leader)) + 0.014 * samplesOf(leader);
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
