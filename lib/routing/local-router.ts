import { explain } from "./explain";
import { Meaning } from "./meaning";
import { overlapFinder } from "./overlap";
import { type Passage, readPassage } from "./passage";
import { profileOf } from "./profile";
import { rank } from "./rank";
import { indexOf, type RosterIndex } from "./roster-index";
import type { Embed, RosterAgent, Router, Routing } from "./router";
import { scan } from "./scan";

const RANKED = 5;

const meanings = new WeakMap<Embed, Meaning>();

/** Lexical without `embed`. What it learns of an agent is kept for as long as that object lives. */
export function localRouter(embed: Embed | null): Router {
  const meaning = embed && (meanings.get(embed) ?? new Meaning(embed));
  if (embed && meaning) meanings.set(embed, meaning);
  return {
    method: embed ? "embedding" : "lexical",

    async route(roster, prompts, { ranked = RANKED } = {}) {
      const index = indexOf(roster);
      const read = prompts.map((prompt) => ({ prompt, passage: readPassage(prompt) }));
      const passages = read.map(({ passage }) => passage);
      if (roster.length > 0) await meaning?.learn(index.profiles, passages);
      return read.map(({ prompt, passage }) => ({
        prompt,
        ...routeOne(index, passage, meaning, ranked),
      }));
    },

    async overlaps(roster) {
      const index = indexOf(roster);
      await meaning?.learn(index.profiles);
      const find = overlapFinder(index, meaning);
      return roster
        .flatMap((_, position) => find(position))
        .map(({ a, b, score, phrases }) => ({
          a: b,
          b: a,
          score,
          phrases: { a: phrases.b, b: phrases.a },
        }))
        .sort((x, y) => y.score - x.score);
    },

    async scan(newcomer, roster) {
      if (roster.length === 0) return [];
      await meaning?.learn([...roster, newcomer].map(profileOf));
      return scan(newcomer, roster, meaning);
    },
  };
}

/** What `localRouter(null)` answers, for callers that cannot wait. */
export function routeByWords(
  roster: readonly RosterAgent[],
  prompt: string,
  ranked = RANKED,
): Routing {
  return { prompt, ...routeOne(indexOf(roster), readPassage(prompt), null, ranked) };
}

function routeOne(
  index: RosterIndex,
  prompt: Passage,
  meaning: Meaning | null,
  ranked: number,
): Omit<Routing, "prompt"> {
  const { standings, chosen } = rank(index, prompt, meaning);
  const shown = standings.slice(0, Math.max(0, ranked));
  return {
    ranking: shown.map((standing) => explain(standing, prompt, index, meaning)),
    chosen: chosen?.name ?? null,
  };
}
