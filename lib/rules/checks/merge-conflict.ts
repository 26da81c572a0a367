import { fieldAt } from "@/lib/rules/locate";
import { splitProse } from "@/lib/rules/prose";
import type { Rule } from "@/lib/rules/rule";

const OPENS = "<<<<<<< ";
const CLOSES = ">>>>>>> ";

export const mergeConflict: Rule = {
  id: "merge-conflict",
  severity: "warning",
  title: "No merge conflict is left in the file",
  why: "The model gets both sides of the conflict as its instructions. Markers inside a code fence are taken as an example.",
  fixable: false,
  judges: "text",
  check(subject) {
    const { text } = subject.file;
    if (!text.includes(CLOSES)) return [];
    return splitProse(text)
      .lines.filter((line) => line.text.startsWith(OPENS))
      .map((line) => ({
        field: fieldAt(subject, line.start),
        span: { start: line.start, end: line.start + line.text.length },
        message: "A merge conflict was never resolved here.",
        remedy: "Keep one side, and delete the three marker lines.",
      }));
  },
};
