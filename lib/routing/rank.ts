import { barInMeaning, barInWords } from "./bar";
import { type Hold, holdOn } from "./hold-back";
import type { Meaning } from "./meaning";
import { keyOf, type Passage } from "./passage";
import type { Profile } from "./profile";
import { leavingOut, type RosterIndex } from "./roster-index";
import { FILLER } from "./token";
import { dot } from "./vector";
import { nearestInWords, trustIn, wordScores } from "./word-scores";

export interface Standing {
  profile: Profile;
  /** 0 for no evidence, and seldom much over 1. */
  fit: number;
  /** The part of `fit` that comes from shared words, before it is weighed with meaning. */
  words: number;
  /** Null where the sentence model had no say. */
  likeness: number | null;
  hold: Hold | null;
}

export interface Verdict {
  /** The leaders, best first. */
  standings: Standing[];
  chosen: Profile | null;
}

/** So many leaders get the closer look that would be too slow for a whole roster. */
const SHORTLIST = 12;
/** The rest of a large roster is not even put in order. */
const LEADERS = 100;
const NEAREST_TEXT = 0.5;
export const WORDS_BESIDE_MEANING = 0.45;
/** Trigger phrases are the very words to go by, so for such an agent a match over this counts twice. */
const STRONG_MATCH = 0.3;
const MOST_LEAN = 0.7;
/** A shared word that is beside the point sways the model too. */
const SWAY_OF_WORDS = 0.3;
/** Where the model cannot read an agent, its words stand in for meaning as well. */
const WORDS_FOR_MEANING = 1.3;
/** The share of what an agent loses to a clause that goes to the owner whom the clause names. */
const OWNERS_SHARE = 0.25;
/** An agent that is ruled out stays in sight, behind the leader, so that a person sees why. */
const RULED_OUT = 0.4;

export function rank(
  roster: RosterIndex,
  prompt: Passage,
  meaning: Meaning | null,
  wanted = 0,
): Verdict {
  const index = leavingOut(roster, prompt);
  const scores = wordScores(index, prompt);
  const isRead = index.profiles.some((profile) => meaning?.centresOf(profile).whole);
  const target = isRead ? meaning?.vectorOf(prompt) : null;
  const lean = target ? leanToWords(index.profiles, scores) : 0;
  const fitOf = ({ triggers }: Profile, words: number, likeness: number | null): number => {
    if (likeness === null) return target ? WORDS_FOR_MEANING * words : words;
    const quoted = triggers.length > 0 ? Math.max(0, words - STRONG_MATCH) : 0;
    const stated = triggers.length > 0 ? words : Math.max(words, likeness);
    const sense = likeness + lean * (stated - likeness);
    return Math.max(0, sense + WORDS_BESIDE_MEANING * (words + quoted));
  };
  const everyone = index.profiles.map((profile, at): Standing => {
    const centre = target && meaning?.centresOf(profile).whole;
    const likeness = target && centre ? dot(target, centre) : null;
    const words = scores[at] ?? 0;
    return { profile, fit: fitOf(profile, words, likeness), words, likeness, hold: null };
  });
  const standings = bestOf(everyone, Math.max(wanted, LEADERS));

  const shortlist: Standing[] = [];
  for (const standing of standings) {
    if (shortlist.filter(({ hold }) => !hold).length >= SHORTLIST) break;
    const { profile } = standing;
    const nearest = nearestInWords(prompt, [profile.claims, ...profile.examples]);
    standing.words *= 1 + NEAREST_TEXT * (nearest?.likeness ?? 0);
    const doubted = standing.words * (1 - trustIn(profile, prompt, everyone.length));
    standing.words -= doubted;
    if (standing.likeness !== null) standing.likeness -= SWAY_OF_WORDS * doubted;
    standing.fit = fitOf(profile, standing.words, standing.likeness);
    standing.hold = holdOn(profile, prompt, meaning);
    shortlist.push(standing);
  }
  applyHolds(shortlist);
  standings.sort(bestFirst);

  const [leader] = standings;
  const saysSomething = prompt.tokens.some(({ weight }) => weight > FILLER);
  if (!leader || !saysSomething || leader.hold?.force === 1) return { standings, chosen: null };
  const bar = target
    ? barInMeaning(leader.profile, everyone.length, standings[4]?.fit ?? 0)
    : barInWords(leader.profile, prompt, index);
  return { standings, chosen: leader.fit >= bar ? leader.profile : null };
}

/**
 * How far words stand in for meaning: far where the prompt strongly matches agents that list
 * trigger phrases, and not at all where it matches none. Any other agent only gains by it.
 */
function leanToWords(profiles: readonly Profile[], scores: Float64Array): number {
  let [listed, whole] = [0, (STRONG_MATCH / 2) ** 3];
  profiles.forEach(({ triggers }, at) => {
    const weight = (scores[at] ?? 0) ** 3;
    if (triggers.length > 0) listed += weight;
    whole += weight;
  });
  return (MOST_LEAN * listed) / whole;
}

function applyHolds(shortlist: readonly Standing[]): void {
  const losses = shortlist.map(({ fit, hold }) => ({
    owner: hold?.owner ? keyOf(hold.owner) : null,
    lost: fit * (hold?.force ?? 0),
  }));
  for (const standing of shortlist) {
    const name = standing.profile.title.key;
    const handed = losses.filter(({ owner }) => owner === name).map(({ lost }) => lost);
    standing.fit += OWNERS_SHARE * Math.max(0, ...handed);
    if (standing.hold && standing.hold.force < 1) standing.fit *= 1 - standing.hold.force;
  }
  const isRuledOut = ({ hold }: Standing): boolean => hold?.force === 1;
  const best = Math.max(0, ...shortlist.filter((one) => !isRuledOut(one)).map(({ fit }) => fit));
  for (const standing of shortlist.filter(isRuledOut)) {
    standing.fit = RULED_OUT * Math.min(standing.fit, best);
  }
}

/** With any that tie for the last place. */
function bestOf(standings: readonly Standing[], count: number): Standing[] {
  const least = new Float64Array(standings.map(({ fit }) => fit)).sort().at(-count) ?? 0;
  return standings.filter(({ fit }) => fit >= least).sort(bestFirst);
}

/** Ties go by name, so that the order of a roster decides nothing. */
function bestFirst(a: Standing, b: Standing): number {
  return b.fit - a.fit || (a.profile.name < b.profile.name ? -1 : 1);
}
