import type { Passage } from "./passage";
import { type Profile, profileOf, unawareOf } from "./profile";
import type { RosterAgent } from "./router";

/** An inverted index, which rosters that differ by a few agents share. */
interface Base {
  places: ReadonlyMap<Profile, number>;
  /** For each feature: a place, that agent's strength, the next place, and so on. */
  postings: ReadonlyMap<string, readonly number[]>;
  /** For the key of each example and counter-example, the places of the agents that have it. */
  shownTo: ReadonlyMap<string, readonly number[]>;
}

export interface RosterIndex {
  profiles: readonly Profile[];
  base: Base;
  /** Where each agent of the base stands in `profiles`, or -1. */
  positions: Int32Array;
  /** Where the agents stand that the base lacks. They are asked one by one. */
  others: readonly number[];
}

const MOST_OTHERS = 24;
const MOST_BASES = 3;
const EMPTY: Base = { places: new Map(), postings: new Map(), shownTo: new Map() };

const indexes = new WeakMap<readonly RosterAgent[], RosterIndex>();
let bases: readonly Base[] = [];

export function indexOf(roster: readonly RosterAgent[]): RosterIndex {
  const known = indexes.get(roster);
  if (known) return known;
  const profiles = roster.map(profileOf);
  const suits = ({ places }: Base): boolean =>
    profiles.filter((profile) => !places.has(profile)).length <= MOST_OTHERS;
  const base = [EMPTY, ...bases].find(suits) ?? baseOf(profiles);
  if (base !== EMPTY)
    bases = [base, ...bases.filter((other) => other !== base)].slice(0, MOST_BASES);

  const positions = new Int32Array(base.places.size).fill(-1);
  const others: number[] = [];
  profiles.forEach((profile, position) => {
    const place = base.places.get(profile);
    if (place === undefined || positions[place] !== -1) others.push(position);
    else positions[place] = position;
  });
  const index = { profiles, base, positions, others };
  indexes.set(roster, index);
  return index;
}

/** The index as it would be had no agent been shown this prompt, for or against. */
export function leavingOut(index: RosterIndex, prompt: Passage): RosterIndex {
  const places = index.base.shownTo.get(prompt.key) ?? [];
  const inBase = places.map((place) => index.positions[place] ?? -1);
  const changed = [...inBase, ...index.others].flatMap((position) => {
    const profile = index.profiles[position];
    return profile?.shown.has(prompt.key) ? { position, profile } : [];
  });
  if (changed.length === 0) return index;
  const [profiles, positions] = [index.profiles.slice(), index.positions.slice()];
  for (const { position, profile } of changed) profiles[position] = unawareOf(profile, prompt);
  for (const place of places) positions[place] = -1;
  const others = [...new Set([...index.others, ...changed.map(({ position }) => position)])];
  return { profiles, base: index.base, positions, others };
}

/** Calls `visit` for each agent that claims the feature, and says how many do. */
export function visitHolders(
  { profiles, base, positions, others }: RosterIndex,
  key: string,
  visit?: (position: number, strength: number) => void,
): number {
  const postings = base.postings.get(key) ?? [];
  let holders = 0;
  for (let at = 0; at < postings.length; at += 2) {
    const position = positions[postings[at] ?? 0] ?? -1;
    if (position === -1) continue;
    holders++;
    visit?.(position, postings[at + 1] ?? 0);
  }
  for (const position of others) {
    const strength = profiles[position]?.strengths.get(key);
    if (strength === undefined) continue;
    holders++;
    visit?.(position, strength);
  }
  return holders;
}

function baseOf(profiles: readonly Profile[]): Base {
  const places = new Map([...new Set(profiles)].map((profile, place) => [profile, place]));
  const postings = new Map<string, number[]>();
  const shownTo = new Map<string, number[]>();
  for (const [{ strengths, shown }, place] of places) {
    for (const [key, strength] of strengths) listAt(postings, key).push(place, strength);
    for (const key of shown) listAt(shownTo, key).push(place);
  }
  return { places, postings, shownTo };
}

function listAt(lists: Map<string, number[]>, key: string): number[] {
  const list = lists.get(key) ?? [];
  if (list.length === 0) lists.set(key, list);
  return list;
}
