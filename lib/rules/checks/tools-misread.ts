import { COMMON_TOOLS } from "@/lib/agent/tools";
import { describeAccess, grants, toolOf } from "@/lib/rules/grants";
import { hostName } from "@/lib/rules/host-reading";
import { entryNamed } from "@/lib/rules/locate";
import type { Rule, Subject } from "@/lib/rules/rule";
import { listOf } from "@/lib/rules/wording";

/** Only Claude Code has these, or lets a subagent keep them. */
const NOT_EVERYWHERE = ["NotebookEdit", "Agent", "Skill"];
/** What Claude Code adds for `memory`, which `memory-grants-tools` explains. */
const FOR_MEMORY = ["Read", "Write", "Edit"];

export const toolsMisread: Rule = {
  id: "tools-misread",
  severity: "error",
  title: "The host grants the tools that were written",
  why: "Muster compares its own reading with the host's, and reports any difference that no other rule explains.",
  fixable: false,
  judges: "file",
  lastResort: true,
  check(subject) {
    const { content, host, format } = subject;
    if (!host?.loads || !format.holds.includes("tools")) return [];
    // The file alone: the sidecar may keep a finer policy than this format can write.
    const { allow, deny } = format.read(content.files).agent.tools;
    const written = { allow, deny: deny.map(toolOf) };
    const granted = { allow: host.tools, deny: host.denied };
    const excused = excusedTools(subject);
    const differing = COMMON_TOOLS.map((tool) => tool.name).filter(
      (tool) => !excused.includes(tool) && grants(granted, tool) !== grants(written, tool),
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

function excusedTools(subject: Subject): string[] {
  return [
    ...NOT_EVERYWHERE,
    ...(entryNamed(subject, "memory") ? FOR_MEMORY : []),
    // A read-only Cursor agent keeps a shell, but one that cannot change anything.
    ...(subject.format.id === "cursor" ? ["Bash"] : []),
  ];
}
