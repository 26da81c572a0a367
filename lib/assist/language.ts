import { isEnglish } from "@/lib/agent/compose/english/is-english";

/** One letter of Chinese, Japanese or Korean says about as much as four of an alphabet. */
const SCRIPTS = [
  ..."Latin Cyrillic Greek Arabic Hebrew Devanagari Bengali Tamil Thai Georgian Armenian"
    .split(" ")
    .map((name) => ({ name, letter: new RegExp(`\\p{sc=${name}}`, "gu"), weight: 1 })),
  { name: "Han", letter: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu, weight: 4 },
  { name: "Hangul", letter: /\p{sc=Hangul}/gu, weight: 4 },
];
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/gu;
const CODE =
  /```[\s\S]*?```|`[^`\n]*`|https?:\S+|\b(?:DO NOT )?TRIGGER(?: for| when)?|\[secret \d+\]/g;

/** The commonest small words of the commonest languages in Latin letters. */
const GRAMMAR = Object.entries({
  en: "the and for of to that is are you your it with when not this from each what a in do on an as",
  de: "der die das den dem und für auf mit von ein eine einen zu du ist nicht sie wenn im in an",
  fr: "le la les des du de et une un pour qui dans sur avec aux est vous tu pas que en ne",
  es: "el la los las del de una un para con por que y en es no se cada al lo a",
  pt: "o os a as do da dos das de uma um para com por que e em não você no na se",
  it: "il lo la le gli di che della delle dei un una per con non è e del in sei a i",
  nl: "de het een voor en van op met niet je is dat die te zijn in",
  sv: "och att en ett som är på för med inte du av till den det i",
  pl: "i w na z do nie że się jest dla oraz od po czy jak",
  tr: "ve bir bu için ile değil olarak her veya sen göre",
  id: "dan yang untuk dengan di dari tidak ini anda pada ke",
  vi: "và của các cho với là không bạn những trong được một",
}).map(([name, words]) => ({ name, words: new Set(words.split(" ")) }));

/** Whether a text is plainly in another language than the sample. In doubt it is not. */
export function isOtherLanguage(sample: string, text: string): boolean {
  const [own = "", other = ""] = [sample, text].map((one) => one.replace(CODE, " "));
  const [ownScript, otherScript] = [scriptOf(own), scriptOf(other)];
  if (!ownScript || !otherScript) return false;
  if (ownScript !== otherScript) return true;
  if (ownScript !== "Latin") return false;
  const [ownLanguages, otherLanguages] = [languagesOf(own), languagesOf(other)];
  if (otherLanguages.length === 0) return false;
  if (ownLanguages.length === 0) return otherLanguages.join() === "en" && !isEnglish(own);
  return !ownLanguages.some((name) => otherLanguages.includes(name));
}

function scriptOf(text: string): string | null {
  const count = (letter: RegExp) => text.match(letter)?.length ?? 0;
  const [first] = SCRIPTS.map(({ name, letter, weight }) => ({
    name,
    share: count(letter) * weight,
  }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share);
  const isJapanese = first?.name === "Han" && count(KANA) * 40 > first.share;
  return isJapanese ? "Kana" : (first?.name ?? null);
}

/** Those that it may well be in. A short sentence leaves several, or none. */
function languagesOf(text: string): string[] {
  const said = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  const scores = GRAMMAR.map(({ name, words }) => ({
    name,
    hits: said.filter((word) => words.has(word)).length,
  }));
  const best = Math.max(...scores.map(({ hits }) => hits));
  if (best * 12 < said.length) return [];
  return scores.filter(({ hits }) => hits > best * 0.7).map(({ name }) => name);
}
