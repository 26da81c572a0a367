import { stringOf } from "@/lib/formats/json";
import { isFields } from "@/lib/hosts/parse-yaml";
import { setKey } from "@/lib/rules/fixes";
import { hostName, isReadByClaude } from "@/lib/rules/host-reading";
import { listedTools } from "@/lib/rules/listed-tools";
import { entryNamed } from "@/lib/rules/locate";
import type { Problem, Rule, Subject } from "@/lib/rules/rule";
import { quote } from "@/lib/rules/wording";

export const toolsShape: Rule = {
  id: "tools-shape",
  severity: "error",
  title: "`tools` has the shape that the host reads",
  why: "Claude Code reads a string or a list, Gemini CLI only a list, and OpenCode only a map. Codex has no tool list at all.",
  fixable: true,
  judges: "file",
  check(subject) {
    const entry = entryNamed(subject, "tools");
    const problem = entry && judge(subject, entry.value);
    return problem ? [{ ...problem, field: "tools", span: entry.valueSpan }] : [];
  },
};

function judge(subject: Subject, value: unknown): Omit<Problem, "field"> | null {
  if (isReadByClaude(subject)) return judgeForClaude(subject, value);
  if (subject.format.id === "gemini") {
    if (Array.isArray(value)) return null;
    const names = listedTools(subject, "tools").map((tool) => tool.written);
    return {
      message: "Gemini CLI reads tools only as a list, and does not load the agent.",
      remedy: "Write one tool a line, each after “- ”.",
      fix: isFields(value)
        ? null
        : setKey(subject, "Make it a list", "tools", names, names.length > 0),
    };
  }
  if (isFields(value)) return null;
  const isOpenCode = subject.format.id === "opencode";
  return {
    message: `${hostName(subject)} has no list of allowed tools, and ${isOpenCode ? "stops for the whole project" : "ignores the whole agent"}.`,
    remedy: isOpenCode
      ? 'Under permission, write "*": deny and then allow each tool, as in “read: allow”.'
      : "Remove the key. To take the shell away, set shell_tool = false under [features].",
  };
}

function judgeForClaude(subject: Subject, value: unknown): Omit<Problem, "field"> | null {
  const remedy = "List the tools that it may use, as in “tools: Read, Grep”.";
  if (isFields(value)) {
    return {
      message: "Claude Code cannot read a map of tools, and grants the agent no tools.",
      remedy,
    };
  }
  const separator = /[;，、]/.exec(stringOf(value).replace(/\([^)]*\)?/g, ""))?.[0];
  const names = subject.agent.tools.allow;
  if (!separator || !names?.length) return null;
  return {
    message: `Claude Code takes ${quote(separator)} for part of a tool's name, so the agent goes without that tool.`,
    remedy,
    fix: setKey(subject, "Separate the tools by commas", "tools", names.join(", "), true),
  };
}
