import { nameInWords } from "@/lib/routing/recommend/name-in-words";
import type { Recruit } from "@/lib/routing/recommend/recommendation";

/** Under this, Legion's confidence is low. */
const MEDIUM_CONFIDENCE = 2;

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu) ?? [];

/**
 * Legion's best scorers, or none where its confidence is low. Its scoring lives on tags, which the
 * corpus's agents lack, so the words of their names stand in.
 */
export function legionTeam(roster: readonly Recruit[], task: string, size: number): string[] {
  const words = [...new Set(wordsIn(task))];
  const scored = roster.map(({ name, description, tags: own }) => {
    const tags = [...own, ...wordsIn(nameInWords(name))];
    const speciality = new Set(wordsIn(description));
    const pointsFor = (word: string): number => {
      if (tags.includes(word)) return 4;
      if (tags.some((tag) => tag.includes(word) || word.includes(tag))) return 2;
      return Number(speciality.has(word));
    };
    return { name, points: words.reduce((sum, word) => sum + pointsFor(word), 0) };
  });
  const ranked = scored.sort((a, b) => b.points - a.points || a.name.localeCompare(b.name));
  if ((ranked[0]?.points ?? 0) < MEDIUM_CONFIDENCE) return [];
  return ranked.slice(0, size).map(({ name }) => name);
}
