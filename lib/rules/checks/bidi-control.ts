import { fieldAt } from "@/lib/rules/locate";
import type { Rule } from "@/lib/rules/rule";
import { codePointOf, removeStrays, straysIn } from "@/lib/rules/stray-characters";

const OVERRIDES = /[\u202D\u202E]{1,500}/g;
const CONTROLS = /\p{Bidi_Control}{1,500}/gu;
const RIGHT_TO_LEFT = /(?=\p{L})[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

export const bidiControl: Rule = {
  id: "bidi-control",
  severity: "warning",
  title: "No characters that reorder the text",
  why: "A direction control makes a reviewer see words in one order while the model reads another. In a file with Arabic, Hebrew or another right-to-left script, only the two overrides are reported.",
  fixable: true,
  judges: "text",
  check(subject) {
    const { text } = subject.file;
    if (text.search(CONTROLS) < 0) return [];
    const hasRightToLeft = RIGHT_TO_LEFT.test(text);
    const strays = straysIn(text, hasRightToLeft ? OVERRIDES : CONTROLS, () => false);
    const [first] = strays;
    if (!first) return [];
    return [
      {
        field: fieldAt(subject, first.start),
        span: first,
        message: `An invisible direction control (${codePointOf(first.text)}) can show this text in another order than the model reads it.`,
        remedy: "Remove it, then read the line again.",
        fix: removeStrays(text, strays, !hasRightToLeft),
      },
    ];
  },
};
