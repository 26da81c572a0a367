import type { Language } from "@/lib/agent/vocabulary";
import { termsOf } from "@/lib/routing/terms";

/** Leaves "iOS" and "p95" as they are spelt. */
export function capitalise(text: string): string {
  return text.replace(/^\p{Ll}(?![\p{Lu}\d])/u, (letter) => letter.toUpperCase());
}

/** Chinese typography sets Latin words off with a space. */
export function spaced(text: string): string {
  return text
    .replace(/(\p{sc=Han})([A-Za-z])/gu, "$1 $2")
    .replace(/([A-Za-z])(\p{sc=Han})/gu, "$1 $2");
}

export function asSentence(text: string, language: Language): string {
  if (text === "" || /[.!?。！？]$/.test(text)) return capitalise(text);
  return capitalise(text) + (language === "zh" ? "。" : ".");
}

const LISTS: Record<Language, Intl.ListFormat> = {
  en: new Intl.ListFormat("en-GB"),
  zh: new Intl.ListFormat("zh"),
};

export function listOf(items: readonly string[], language: Language = "en"): string {
  return LISTS[language].format(items);
}

export function quoted(items: readonly string[]): string {
  return listOf(items.map((item) => `“${item}”`));
}

/** The first of each, whatever its case. */
export function distinct<T>(items: readonly T[], textOf: (item: T) => string = String): T[] {
  const texts = items.map((item) => textOf(item).toLowerCase());
  return items.filter((_, index) => texts.indexOf(texts[index] ?? "") === index);
}

/** Leaves out each item that says much the same as an earlier one. */
export function unrepeated<T>(items: readonly T[], textOf: (item: T) => string = String): T[] {
  const kept: { item: T; terms: ReadonlySet<string> }[] = [];
  for (const item of distinct(items, textOf)) {
    const terms = new Set(termsOf(textOf(item).replace(/^(?:Never |绝不)/, "")));
    const repeats = kept.some((earlier) => {
      const shared = [...terms].filter((term) => earlier.terms.has(term)).length;
      return shared > 0 && shared * 3 >= Math.min(terms.size, earlier.terms.size) * 2;
    });
    if (!repeats) kept.push({ item, terms });
  }
  return kept.map(({ item }) => item);
}
