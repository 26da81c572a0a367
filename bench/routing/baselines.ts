import type { RosterAgent } from "@/lib/routing/router";
import { legionTeam } from "../recommend/legion-team";

/** Gives the roster's names for a prompt, best first. */
export type Ranker = (prompt: string) => string[];

const K1 = 1.2;
const B = 0.75;

export const BASELINES: Record<string, (roster: readonly RosterAgent[]) => Ranker> = {
  Jaccard: jaccard,
  BM25: bm25,
  Legion: legion,
};

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
}

function textOf({ description, examples }: RosterAgent): string {
  return [description, ...examples].join(" ");
}

function ranked(roster: readonly RosterAgent[], scores: readonly number[]): string[] {
  return roster
    .map(({ name }, at) => ({ name, score: scores[at] ?? 0 }))
    .sort((a, b) => b.score - a.score)
    .map(({ name }) => name);
}

function jaccard(roster: readonly RosterAgent[]): Ranker {
  const documents = roster.map((agent) => new Set(wordsIn(textOf(agent))));
  return (prompt) => {
    const words = [...new Set(wordsIn(prompt))];
    const scores = documents.map((document) => {
      const shared = words.filter((word) => document.has(word)).length;
      return shared / (words.length + document.size - shared);
    });
    return ranked(roster, scores);
  };
}

function bm25(roster: readonly RosterAgent[]): Ranker {
  const documents = roster.map((agent) => {
    const words = wordsIn(textOf(agent));
    const counts = new Map<string, number>();
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    return { counts, length: words.length };
  });
  const usual = documents.reduce((sum, { length }) => sum + length, 0) / documents.length;
  return (prompt) => {
    const words = [...new Set(wordsIn(prompt))].map((word) => {
      const holders = documents.filter(({ counts }) => counts.has(word)).length;
      return { word, idf: Math.log(1 + (documents.length - holders + 0.5) / (holders + 0.5)) };
    });
    const scores = documents.map(({ counts, length }) =>
      words.reduce((sum, { word, idf }) => {
        const count = counts.get(word) ?? 0;
        return sum + (idf * count * (K1 + 1)) / (count + K1 * (1 - B + (B * length) / usual));
      }, 0),
    );
    return ranked(roster, scores);
  };
}

function legion(roster: readonly RosterAgent[]): Ranker {
  const recruits = roster.map((agent) => ({ ...agent, tags: [], division: null }));
  return (prompt) => legionTeam(recruits, prompt, 5);
}
