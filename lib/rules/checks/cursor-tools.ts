import { entryNamed } from "@/lib/rules/locate";
import type { Rule } from "@/lib/rules/rule";

export const cursorTools: Rule = {
  id: "cursor-tools",
  severity: "warning",
  title: "A Cursor agent does not rely on a tool list",
  why: "Cursor documents no `tools` key. Its one limit is `readonly`.",
  fixable: false,
  judges: "file",
  check(subject) {
    const entry = entryNamed(subject, "tools");
    if (!entry) return [];
    return [
      {
        field: "tools",
        span: entry.keySpan,
        message: "Cursor has no tool list, so this limits nothing.",
        remedy: "Remove it, and set readonly: true if the agent must not change files.",
      },
    ];
  },
};
