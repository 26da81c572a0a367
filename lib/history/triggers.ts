import { isUnspaced, termsOf } from "@/lib/routing/terms";
import { groupBy, tally } from "./tally";
import { entriesByTerm, type Work } from "./work";

const MOST_TRIGGERS = 6;
const PROMPTS_READ = 200;
const OPENING = 400;
/** A pair of words is a better trigger than either alone. */
const PAIR_WEIGHT = 1.6;

/** Verbs that open any request, and would draw work from every neighbour. */
const ANY_REQUEST = new Set(
  termsOf(`add build change check create find fix give help look make new put run see set show take
    tell try update work write know provide good best last next first two three today way thing
    帮我 请帮 一下 这些 这份 检查 我的`),
);

let segmenter: Intl.Segmenter | undefined;

/** The phrases that recur in a cluster's prompts and are rare in the rest, as people wrote them. */
export function triggersOf(
  members: readonly Work[],
  entriesWith: ReadonlyMap<string, number>,
): string[] {
  const inside = entriesByTerm(members);
  const ownShare = (term: string): number => (inside.get(term) ?? 0) / (entriesWith.get(term) ?? 1);
  const prompts = [...new Set(members.map(({ prompt }) => prompt))].slice(-PROMPTS_READ);
  const uses = prompts.flatMap((prompt) => [...phrasesIn(prompt)]);

  const ranked = Array.from(
    groupBy(uses, ([key]) => key),
    ([key, found]) => {
      const terms = key.split(" ");
      const share = Math.max(...terms.map(ownShare));
      const score = found.length * share * (terms.length > 1 ? PAIR_WEIGHT : 1);
      const text = tally(found.map(([, written]) => written))[0]?.[0] ?? key;
      return { terms, text, score, isTelling: found.length > 1 && share >= 0.5 };
    },
  ).sort((a, b) => b.score - a.score);

  const taken = new Set<string>();
  const triggers: string[] = [];
  for (const { terms, text, isTelling } of ranked) {
    if (!isTelling || terms.some((term) => taken.has(term))) continue;
    for (const term of terms) taken.add(term);
    if (triggers.push(text) === MOST_TRIGGERS) break;
  }
  return triggers;
}

/** Single words and adjacent pairs, from their terms to their spelling. */
function phrasesIn(prompt: string): Map<string, string> {
  const phrases = new Map<string, string>();
  let previous: { key: string; text: string } | null = null;
  for (const [index, word] of segmentsOf(prompt.slice(0, OPENING)).entries()) {
    if (/^[ -]$/.test(word)) continue;
    const terms = termsOf(word).filter((term) => !ANY_REQUEST.has(term));
    if (terms.length === 0) {
      previous = null;
      continue;
    }
    const key = terms.join(" ");
    // A capital that only opens the sentence is no part of the word.
    const text = index === 0 && /^\p{Lu}\P{Lu}*$/u.test(word) ? word.toLowerCase() : word;
    phrases.set(key, text);
    if (previous) {
      phrases.set(
        `${previous.key} ${key}`,
        [previous.text, text].join(isUnspaced(text) ? "" : " "),
      );
    }
    previous = { key, text };
  }
  return phrases;
}

function segmentsOf(text: string): string[] {
  if (!isUnspaced(text)) return text.match(/[\p{L}\p{N}\p{M}]+(?:\+\+|#)?|./gsu) ?? [];
  segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}
