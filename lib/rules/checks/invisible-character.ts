import { fieldAt } from "@/lib/rules/locate";
import type { Rule } from "@/lib/rules/rule";
import { codePointOf, removeStrays, type Stray, straysIn } from "@/lib/rules/stray-characters";
import { plural } from "@/lib/text/plural";

/** Zero-width characters, the soft hyphen, and controls other than tabs and line breaks. */
const INVISIBLE =
  /(?:[\u00AD\u200B\u2060-\u2064\u3164\uFEFF]|[^\P{Cc}\t\n\r]){1,500}|\u200C|\u200D/gu;
const JOINERS = new Set(["\u200C", "\u200D"]);
const ZERO_WIDTH_SPACE = "\u200B";
/** An emoji, or a letter of a script in which joiners change the shape of words. */
const JOINS =
  /(?:\p{Extended_Pictographic}|\p{Emoji_Modifier}|[^\P{L}\p{sc=Latin}\p{sc=Han}]|\p{M})$/u;
const MARKS_WORD_ENDS = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]$/u;

export const invisibleCharacter: Rule = {
  id: "invisible-character",
  severity: "warning",
  title: "No invisible characters",
  why: "They arrive with pasted text, and make a name, a key or a tool differ from what it looks like. Joiners in emoji, and in scripts that need them such as Persian, pass.",
  fixable: true,
  judges: "text",
  check(subject) {
    const { text } = subject.file;
    const strays = straysIn(text, INVISIBLE, (stray) => isNeeded(text, stray));
    const [first] = strays;
    if (!first) return [];
    const total = strays.reduce((sum, stray) => sum + stray.text.length, 0);
    const more = total > 1 ? `, the first of ${plural(total, "such character")}` : "";
    return [
      {
        field: fieldAt(subject, first.start),
        span: first,
        message: `There is an invisible character here (${codePointOf(first.text)})${more}.`,
        remedy: "Remove it, so that the host reads what you see.",
        fix: removeStrays(text, strays, true),
      },
    ];
  },
};

function isNeeded(text: string, stray: Stray): boolean {
  const before = text.slice(Math.max(0, stray.start - 2), stray.start);
  if (JOINERS.has(stray.text)) return JOINS.test(before);
  return stray.text === ZERO_WIDTH_SPACE && MARKS_WORD_ENDS.test(before);
}
