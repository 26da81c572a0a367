import type { Language } from "@/lib/agent/vocabulary";

const HAN = /\p{sc=Han}/gu;
const KANA_OR_HANGUL = /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const OTHER_LETTERS = /(?![\p{sc=Latin}\p{sc=Han}])\p{L}/gu;
const ENGLISH_WORDS = /^(the|an|and|for|of|that|to|from|with|into|my|our|who|it|is)$/;
const FOREIGN_WORDS = new Set(
  `le la les des du de et une un pour qui dans sur avec aux el los las del una para con por que y en
  der die das den und für auf mit von ein eine einen zu il di che gli della delle os uma não em
  het een voor och att dan yang untuk`.split(/\s+/),
);

/** Null for a language that Muster cannot write without a model. */
export function languageOf(text: string): Language | null {
  if (KANA_OR_HANGUL.test(text)) return null;
  const words = text.toLowerCase().match(/\p{sc=Latin}+/gu) ?? [];
  const hanCount = text.match(HAN)?.length ?? 0;
  const english = words.filter((word) => ENGLISH_WORDS.test(word)).length;
  if (hanCount > 0 && hanCount >= (english > 0 ? words.length : words.length / 2)) return "zh";
  if ((text.match(OTHER_LETTERS)?.length ?? 0) > words.join("").length / 2) return null;
  // In capitals they are names: "LA", "Las Vegas".
  const foreign = text.split(/[\s,.]+/).filter((word) => FOREIGN_WORDS.has(word)).length;
  return foreign > english ? null : "en";
}
