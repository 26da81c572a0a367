import type { Rule, Subject } from "@/lib/rules/rule";
import { plural } from "@/lib/text/plural";

const MIN_LINES = 80;

export const bodyLength: Rule = {
  id: "body-length",
  severity: "error",
  title: "The body has at least 80 lines",
  why: "Legion expects a full personality after the frontmatter. Blank lines count.",
  fixable: false,
  judges: "agent",
  check(subject) {
    const lines = countLines(subject);
    if (lines >= MIN_LINES) return [];
    return [
      {
        field: "prompt",
        message: `The body has ${plural(lines, "line")}, and Legion needs at least ${MIN_LINES}.`,
        remedy:
          "Add what is missing: capabilities, hard rules with reasons, example outputs or steps.",
      },
    ];
  },
};

function countLines({ agent, file, format, reading }: Subject): number {
  if (agent.prompt === "") return 0;
  // An export puts one blank line before the prompt.
  if (format.syntax !== "markdown") return agent.prompt.split("\n").length + 1;
  const frontmatterEnd = file.text.slice(0, reading.promptSpan.start).trimEnd().length;
  const lines = file.text.slice(frontmatterEnd).split(/\r\n?|\n/);
  return lines.length - (lines.at(-1) === "" ? 2 : 1);
}
