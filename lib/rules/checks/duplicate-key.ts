import { irregularKeys, irregularProblem } from "@/lib/rules/irregular-keys";
import type { Rule } from "@/lib/rules/rule";

export const duplicateKey: Rule = {
  id: "duplicate-key",
  severity: "warning",
  title: "No key is set twice",
  why: "Claude Code takes the last value. It is an error for Gemini CLI, which refuses the file, and for OpenCode, which ignores the whole frontmatter. The fix is safe when the values agree.",
  fixable: true,
  judges: "file",
  check(subject) {
    return irregularKeys(subject, "duplicate-key").map((found) => {
      const problem = irregularProblem(subject, found, {
        fault: `The key ${found.key} is set more than once.`,
        harmless: "Only the last value counts, and strict parsers give up on the file.",
        remedy: "Keep the value that you mean, and delete the others.",
        fixTitle: "Keep the last value",
      });
      const entries = subject.reading.entries.filter(({ key }) => key === found.key);
      const agree = new Set(entries.map(({ value }) => JSON.stringify(value))).size === 1;
      return { ...problem, fix: problem.fix ? { ...problem.fix, safe: agree } : null };
    });
  },
};
