import { splitProse } from "@/lib/rules/prose";
import type { Rule } from "@/lib/rules/rule";

export const unclosedFence: Rule = {
  id: "unclosed-fence",
  severity: "info",
  title: "Every code fence is closed",
  why: "Instructions after an open fence read as part of the example. The usual cause is a fence inside another of the same length.",
  fixable: false,
  judges: "agent",
  check({ file, format, reading: { promptSpan } }) {
    // In TOML and YAML a fence shares its line with the syntax around it.
    if (format.syntax !== "markdown") return [];
    const { unclosed } = splitProse(file.text.slice(promptSpan.start, promptSpan.end));
    if (!unclosed) return [];
    const start = promptSpan.start + unclosed.start;
    return [
      {
        field: "prompt",
        span: { start, end: start + unclosed.text.length },
        message: "This code fence is never closed, so the rest of the prompt reads as code.",
        remedy: "Close it. Where one fence holds another, give the outer one four backticks.",
      },
    ];
  },
};
