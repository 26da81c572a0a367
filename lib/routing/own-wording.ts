import { keyOf } from "./passage";
import { type Profile, profileOf } from "./profile";

interface Sentence {
  text: string;
  key: string;
}

const sentences = new WeakMap<Profile, Sentence[]>();
const shortened = new WeakMap<Profile, { description: string; profile: Profile }>();

/**
 * Each agent without the sentences that another repeats, unless they are all that it says. To a
 * sentence model, boilerplate makes unlike agents alike and hides what like ones share.
 */
export function inOwnWords(profiles: readonly Profile[]): Profile[] {
  const uses = new Map<string, number>();
  for (const profile of profiles) {
    for (const { key } of sentencesOf(profile)) uses.set(key, (uses.get(key) ?? 0) + 1);
  }
  return profiles.map((profile) => {
    const all = sentencesOf(profile);
    const own = all.filter(({ key }) => uses.get(key) === 1);
    if (own.length === 0 || own.length === all.length) return profile;
    return saying(profile, own.map(({ text }) => text).join(" "));
  });
}

function sentencesOf(profile: Profile): Sentence[] {
  const known = sentences.get(profile);
  if (known) return known;
  const all = profile.claims.text
    .split(/(?<=[.!?])\s+|\n+/)
    .map((text) => ({ text, key: keyOf(text) }))
    .filter(({ key }) => key !== "");
  sentences.set(profile, all);
  return all;
}

/** Remembered, so that it is not embedded again for each scan. */
function saying(whole: Profile, description: string): Profile {
  const known = shortened.get(whole);
  if (known?.description === description) return known.profile;
  const profile = profileOf({ name: whole.name, description, examples: [], counterExamples: [] });
  shortened.set(whole, { description, profile });
  return profile;
}
