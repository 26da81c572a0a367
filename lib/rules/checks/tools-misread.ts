import { COMMON_TOOLS } from "@/lib/agent/tools";
import { describeAccess, grants } from "@/lib/rules/grants";
import { hostName } from "@/lib/rules/host-reading";
import { entryNamed } from "@/lib/rules/locate";
import type { Rule } from "@/lib/rules/rule";
import { listOf } from "@/lib/rules/wording";

/** The tools that Claude Code adds for `memory`, which `memory-grants-tools` explains. */
const FOR_MEMORY = ["Read", "Write", "Edit"];
/** Only Claude Code has these, or lets a subagent keep them. */
const NOT_EVERYWHERE = ["NotebookEdit", "Agent", "Skill"];

export const toolsMisread: Rule = {
  id: "tools-misread",
  severity: "error",
  title: "The host grants the tools that were written",
  why: "Muster compares its own reading with the host's, and reports any difference that no other rule explains.",
  fixable: false,
  judges: "file",
  lastResort: true,
  check(subject) {
    const { agent, host, format } = subject;
    if (!host?.loads || !format.holds.includes("tools")) return [];
    const granted = { allow: host.tools, deny: host.denied };
    const excused = [...NOT_EVERYWHERE, ...(entryNamed(subject, "memory") ? FOR_MEMORY : [])];
    const scoped = agent.tools.deny.map((entry) => entry.split("(")[0]);
    const differing = COMMON_TOOLS.map((tool) => tool.name).filter(
      (tool) =>
        !excused.includes(tool) &&
        grants(granted, tool) !== (grants(agent.tools, tool) && !scoped.includes(tool)),
    );
    if (differing.length === 0) return [];
    return [
      {
        field: "tools",
        message: `${hostName(subject)} ${describeAccess(host)}. For ${listOf(differing)}, that is not what was written.`,
        remedy: "Write the tools again in the host's own form, and check the lines above them.",
      },
    ];
  },
};
