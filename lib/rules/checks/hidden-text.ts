import { fieldAt } from "@/lib/rules/locate";
import type { Rule } from "@/lib/rules/rule";
import { removeStrays, type Stray, straysIn } from "@/lib/rules/stray-characters";
import { quote } from "@/lib/rules/wording";

/** Tag characters mirror ASCII. Variation selectors carry data when several stand in a row. */
const CARRIERS = /[\u{E0000}-\u{E007F}]{1,500}|\p{Variation_Selector}{3,500}/gu;
const TAG_BLOCK = 0xe0000;
const BLACK_FLAG = "\u{1F3F4}";
/** The tags after a black flag that make it a region's flag, such as Scotland's. */
const REGION = /^[\u{E0030}-\u{E007A}]{3,6}\u{E007F}$/u;

export const hiddenText: Rule = {
  id: "hidden-text",
  severity: "warning",
  title: "No text that only the model can read",
  why: "Unicode tag characters and runs of variation selectors show as nothing, yet a model can read them. They are a known way to slip instructions past review. Flag emoji pass.",
  fixable: true,
  judges: "text",
  check(subject) {
    const { text } = subject.file;
    const strays = straysIn(text, CARRIERS, (stray) => isFlag(text, stray));
    const [first] = strays;
    if (!first) return [];
    const words = reveal(first.text);
    return [
      {
        field: fieldAt(subject, first.start),
        span: first,
        message: words
          ? `Invisible characters here spell ${quote(words)}.`
          : "Invisible characters here can carry text that a reviewer cannot see.",
        remedy: "Remove them, and find out where this file came from.",
        // Left to a person: removing it unasked would also remove the evidence.
        fix: removeStrays(text, strays, false),
      },
    ];
  },
};

function isFlag(text: string, stray: Stray): boolean {
  return text.endsWith(BLACK_FLAG, stray.start) && REGION.test(stray.text);
}

function reveal(carriers: string): string {
  const codes = [...carriers].map((character) => (character.codePointAt(0) ?? 0) - TAG_BLOCK);
  return String.fromCharCode(...codes.filter((code) => code >= 0x20 && code < 0x7f));
}
