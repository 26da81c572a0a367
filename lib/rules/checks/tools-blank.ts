import { entryNamed } from "@/lib/rules/locate";
import type { Rule } from "@/lib/rules/rule";

export const toolsBlank: Rule = {
  id: "tools-blank",
  severity: "warning",
  title: "`tools` is not left blank",
  why: "A blank `tools:` looks like no limit, but gives the agent no tools, while its caller is told that it has all of them. `tools: []` is taken as meant.",
  fixable: false,
  judges: "file",
  check(subject) {
    const entry = entryNamed(subject, "tools");
    if (!entry || (entry.value !== null && entry.value !== "")) return [];
    return [
      {
        field: "tools",
        span: entry.keySpan,
        message: "The tools key is blank, so Claude Code grants the agent no tools.",
        remedy: "List its tools, remove the key to inherit all of them, or write [] to mean none.",
      },
    ];
  },
};
