import { findDeepLine, TOO_DEEP } from "@/lib/formats/markdown-nesting";
import { LIMITS } from "@/lib/limits";
import type { Rule } from "@/lib/rules/rule";

export const markdownNesting: Rule = {
  id: "markdown-nesting",
  severity: "error",
  title: `Quotations and lists nest at most ${LIMITS.nesting} levels deep`,
  why: "Markdown readers drop or stall on what lies deeper, so a reviewer may not see all that the model is told.",
  fixable: false,
  judges: "agent",
  check({ file, format, reading: { agent, promptSpan } }) {
    // In TOML and YAML the prompt's lines are not the file's.
    const isVerbatim = format.syntax === "markdown";
    const { start, end } = promptSpan;
    const line = findDeepLine(isVerbatim ? file.text.slice(start, end) : agent.prompt);
    if (!line) return [];
    return [
      {
        field: "prompt",
        span: isVerbatim ? { start: start + line.start, end: start + line.end } : promptSpan,
        message: `The prompt ${TOO_DEEP.cause}.`,
        remedy: TOO_DEEP.remedy,
      },
    ];
  },
};
