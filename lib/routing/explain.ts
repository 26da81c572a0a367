import { holdOn } from "./hold-back";
import type { Meaning } from "./meaning";
import type { Passage } from "./passage";
import type { Profile } from "./profile";
import type { Standing } from "./rank";
import type { RosterIndex } from "./roster-index";
import type { Candidate } from "./router";
import { isUnspaced } from "./terms";
import { FILLER, strengthOf } from "./token";
import { nearestInWords, rarityOf } from "./word-scores";

const MOST_WORDS = 6;
const LEAST_NEARNESS = 0.25;

export function explain(
  { profile, fit, hold }: Standing,
  prompt: Passage,
  index: RosterIndex,
  meaning: Meaning | null,
): Candidate {
  const texts = [...profile.examples, ...profile.triggers];
  const nearest =
    meaning?.nearest(prompt, [...profile.examples, ...profile.summary]) ??
    nearestInWords(prompt, [...texts, ...profile.summary]);
  const text = nearest && nearest.likeness >= LEAST_NEARNESS ? nearest.passage.text : null;
  const heading = `${profile.title.text}: `;
  return {
    name: profile.name,
    score: Math.tanh(fit),
    why: {
      words: claimedWords(profile, prompt, index),
      nearest: (text?.startsWith(heading) ? text.slice(heading.length) : text) || null,
      excludedBy: (hold ?? holdOn(profile, prompt, meaning))?.by ?? null,
    },
  };
}

/** Overlapping pairs of characters are joined again, so that 数据 and 据库 read as 数据库. */
function claimedWords(profile: Profile, prompt: Passage, index: RosterIndex): string[] {
  const shown: { text: string; worth: number }[] = [];
  const seen = new Set<string>();
  let previous: (typeof shown)[number] | null = null;
  for (const token of prompt.tokens) {
    const strength =
      seen.has(token.term) || token.weight === FILLER ? 0 : strengthOf(token, profile.strengths);
    seen.add(token.term);
    const [first = "", second = ""] = token.text;
    if (strength === 0) {
      previous = null;
    } else if (previous && isUnspaced(token.text) && previous.text.endsWith(first)) {
      previous.text += second;
    } else {
      previous = { text: token.text, worth: token.weight * strength * rarityOf(index, token.term) };
      shown.push(previous);
    }
  }
  const lowered = prompt.text.toLowerCase();
  const inCompounds = shown.flatMap(({ text }) => (text.includes(" ") ? text.split(" ") : []));
  return shown
    .filter(({ text }) => !inCompounds.includes(text))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MOST_WORDS)
    .map(({ text }) => {
      const at = lowered.indexOf(text);
      const written = prompt.text.slice(at, at + text.length);
      return written.toLowerCase() === text ? written : text;
    });
}
