import { grants } from "@/lib/rules/grants";
import { entryNamed } from "@/lib/rules/locate";
import type { Rule } from "@/lib/rules/rule";
import { listOf } from "@/lib/rules/wording";

export const memoryGrantsTools: Rule = {
  id: "memory-grants-tools",
  severity: "warning",
  title: "`memory` does not undo a read-only tool list",
  why: "So that an agent can keep notes, Claude Code adds Read, Write and Edit to its tools whenever `memory` is set.",
  fixable: false,
  judges: "file",
  check(subject) {
    const { agent, host } = subject;
    const entry = entryNamed(subject, "memory");
    const writing = ["Write", "Edit"];
    if (!entry || !host?.loads || writing.some((tool) => grants(agent.tools, tool))) return [];
    const added = writing.filter((tool) => host.tools?.includes(tool));
    if (added.length === 0) return [];
    return [
      {
        field: "tools",
        span: entry.keySpan,
        message: `Because memory is set, Claude Code also grants ${listOf(added)}, which the tool list leaves out.`,
        remedy: "Remove memory to keep the agent read-only, or list those tools.",
      },
    ];
  },
};
