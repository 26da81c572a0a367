import { meantBy } from "./compounds";
import { wordsOf } from "./terms";
import { type Feature, type Token, tokenOf } from "./token";

/** A prompt, an example or a part of a description, ready to compare. */
export interface Passage {
  text: string;
  /** The same for two texts that differ only in case, spacing and punctuation. */
  key: string;
  tokens: readonly Token[];
  /** Whether an English sentence model can make sense of it. */
  isEnglish: boolean;
}

/** What a long text is about has been said by then. */
const LONGEST_READ = 4_000;
/** What two words in a row weigh beside each of them. */
const PAIR = 0.55;
const OTHER_SCRIPT = /[^\P{L}\p{sc=Latin}]/gu;
const ENGLISH_GRAMMAR = /\b(?:the|and|for|of|to|is|this|that|with|my|you|what|how|when|it)\b/gi;
const OTHER_GRAMMAR =
  /(?<![\p{L}.-])(?:les?|la|une?|des|du|de|et|pour|dans|est|el|los|las|una|para|por|que|und|der|die|das|eine?n?|für|ist|ich|uma|não|il|che|di|het|een)(?![\p{L}-])|[ăđơưłşğ]/gu;

export function readPassage(whole: string): Passage {
  const text = whole.trim().slice(0, LONGEST_READ);
  const key = keyOf(whole);
  const words = wordsOf(text).map(tokenOf);
  return { text, key, tokens: [...words, ...meantBy(words)], isEnglish: isEnglish(text) };
}

export function keyOf(text: string): string {
  const folded = text.normalize("NFKC").toLowerCase();
  return folded.replace(/[^\p{L}\p{N}\p{M}+#]+/gu, "");
}

/** Each feature once: those of its words, and each pair of neighbouring words. */
export function featuresOf({ tokens }: Passage): Map<string, number> {
  const features = new Map<string, number>();
  tokens.forEach((token, index) => {
    const previous = tokens[index - 1];
    for (const { key, weight } of token.features) {
      features.set(key, Math.max(weight, features.get(key) ?? 0));
    }
    if (previous) {
      const { key, weight } = pairOf(previous, token);
      features.set(key, weight);
    }
  });
  return features;
}

/** In either order, so that "schema change" is found in "change the schema". */
function pairOf(a: Token, b: Token): Feature {
  const key = a.term < b.term ? `${a.term} ${b.term}` : `${b.term} ${a.term}`;
  return { key, weight: (PAIR * (a.weight + b.weight)) / 2 };
}

function isEnglish(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return count(OTHER_SCRIPT) <= text.length / 10 && count(OTHER_GRAMMAR) <= count(ENGLISH_GRAMMAR);
}
