import { fieldAt } from "@/lib/rules/locate";
import type { Rule } from "@/lib/rules/rule";
import { quote } from "@/lib/rules/wording";

/** UTF-8 punctuation, accents and emoji read as Windows-1252, and the mark of a lost character. */
const GARBLED = /â€[™œ\u009D“”˜¦¢]|ðŸ|Ã(?<=[a-z]Ã)[¡-¼]|\uFFFD/;

export const garbledText: Rule = {
  id: "garbled-text",
  severity: "warning",
  title: "No text that an editor has garbled",
  why: "A file that was opened in the wrong encoding and saved again keeps the damage, and the model reads it as it stands.",
  fixable: false,
  judges: "text",
  check(subject) {
    const match = GARBLED.exec(subject.file.text);
    if (!match) return [];
    return [
      {
        field: fieldAt(subject, match.index),
        span: { start: match.index, end: match.index + match[0].length },
        message: `${quote(match[0])} looks like text that was saved in the wrong encoding.`,
        remedy: "Type the character again, or restore the file from an earlier copy.",
      },
    ];
  },
};
