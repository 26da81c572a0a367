import { fromHostTool, TOOL_TABLE } from "@/lib/formats/translate/tool-table";
import { CLAUDE_TOOL_NAMES, RETIRED_CLAUDE_TOOLS } from "@/lib/hosts/claude-tools";
import { replaceText } from "@/lib/rules/fixes";
import { grants } from "@/lib/rules/grants";
import { hostName, isReadByClaude, isRefusedOver } from "@/lib/rules/host-reading";
import { type ListedTool, listedTools } from "@/lib/rules/listed-tools";
import type { Problem, Rule, Subject } from "@/lib/rules/rule";
import { isRespelling, suggest } from "@/lib/rules/suggest";
import { quote } from "@/lib/rules/wording";

export const unknownTool: Rule = {
  id: "unknown-tool",
  severity: "warning",
  title: "Every listed tool exists",
  why: "Most hosts drop a name that they do not know, without a word. It is an error for Gemini CLI, which refuses the file, and for Claude Code when no listed tool exists or a denial misses its tool. Where extensions add tools, only near misses are reported.",
  fixable: true,
  judges: "file",
  yieldsTo: ["tools-shape", "invalid-yaml"],
  check(subject) {
    return listedTools(subject, "tools", "disallowedTools", "permission").flatMap(
      (tool) => judge(subject, tool) ?? [],
    );
  },
};

function judge(subject: Subject, tool: ListedTool): Problem | null {
  const { format } = subject;
  const { key, name, span } = tool;
  const usesClaudeNames = isReadByClaude(subject) || format.id === "guild";
  const known = usesClaudeNames ? CLAUDE_TOOL_NAMES : format.toolNames;
  if (known.includes(name) || isAccepted(subject, name)) return null;

  // OpenCode's `tools` map has `write`, but its `permission` leaves that to `edit`.
  const isWritePermission = key === "permission" && name === "write";
  const meant = isWritePermission ? "edit" : (suggest(name, known) ?? fromAnotherHost(name, known));
  // Gemini CLI names only the first tool that it refuses.
  const isRefused =
    isRefusedOver(subject, name) || (isRefusedOver(subject, "tool") && meant !== null);
  if (!(usesClaudeNames || isRefused || meant)) return null;

  const harm = isRefused ? "does not load the agent" : harmOf(subject, key, meant);
  return {
    field: "tools",
    span,
    severity: harm ? "error" : "warning",
    message: `${hostName(subject)} has no tool ${quote(name)}, and ${harm ?? "ignores the entry"}.${meant ? ` Did you mean ${meant}?` : ""}`,
    remedy: meant ? `Change it to ${meant}.` : remedyFor(name),
    fix:
      meant && span.end - span.start === name.length
        ? replaceText(
            `Change to ${meant}`,
            span,
            meant,
            usesClaudeNames && isRespelling(name, meant),
          )
        : null,
  };
}

/** What Claude Code does about an unknown tool, where that is worse than going without it. */
function harmOf(subject: Subject, key: string, meant: string | null): string | null {
  const { host } = subject;
  if (!host?.loads || !isReadByClaude(subject)) return null;
  if (host.failsWhenCalled !== undefined)
    return "will not start an agent none of whose tools exist";
  const isKept =
    key === "disallowedTools" && meant && grants({ allow: host.tools, deny: host.denied }, meant);
  return isKept ? `so still grants ${meant}` : null;
}

/** Names outside the format's own list that the host takes, or that another rule reports. */
function isAccepted({ format, host }: Subject, name: string): boolean {
  if (/^mcp__|[*/]/.test(name)) return true;
  switch (format.id) {
    case "gemini":
      return host?.loads === true;
    case "copilot":
      return fromHostTool("copilot", name).some((tool) => CLAUDE_TOOL_NAMES.includes(tool));
    default:
      return Object.hasOwn(RETIRED_CLAUDE_TOOLS, name);
  }
}

/** `read_file` in a file for Claude Code, or `Read` in one for Gemini CLI. */
function fromAnotherHost(name: string, known: readonly string[]): string | null {
  const spellings = TOOL_TABLE.map((row) => [row.tool, ...row.gemini]).find((row) =>
    row.some((spelling) => isRespelling(spelling, name)),
  );
  return spellings?.find((spelling) => known.includes(spelling)) ?? null;
}

function remedyFor(name: string): string {
  if (name.endsWith(")")) return "YAML cuts a list at every comma. Put the whole entry in quotes.";
  if (/^(?:all|inherit)$/i.test(name)) return "To grant every tool, leave the key out.";
  if (/^(?:none|no|false)$/i.test(name)) return "To grant no tools, write “tools: []”.";
  return "Remove it, or name an MCP tool in full, with its server.";
}
