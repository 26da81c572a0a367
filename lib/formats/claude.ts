import { COLORS, MODEL_ALIASES } from "@/lib/agent/vocabulary";
import { type Dialect, hasAnyKey } from "./dialect/dialect";
import { formatOf } from "./dialect/format-of";
import type { KnownKey } from "./format";
import { isRecord } from "./json";
import { markdown } from "./syntax/markdown";
import { claudeTools, isForeignTool } from "./translate/claude-tools";
import { toNamedColor } from "./translate/color";
import { splitNames } from "./translate/tool-list";

const BOOLEAN = ["true", "false"];

export const KEY = {
  name: { key: "name", doc: "What the agent is called. The file's name does not count." },
  description: { key: "description", doc: "When this agent should get the work." },
  tools: { key: "tools", doc: "The tools it may use. Left out, it inherits every tool." },
  disallowedTools: { key: "disallowedTools", doc: "Tools that it never gets." },
  model: { key: "model", doc: "The model it runs on.", values: MODEL_ALIASES },
  color: { key: "color", doc: "Its colour in the interface.", values: COLORS },
  skills: { key: "skills", doc: "Skills that are loaded when it starts." },
} satisfies Record<string, KnownKey>;

/** The keys that only Claude Code has, which Legion's and Guild's files may carry too. */
export const CLAUDE_OWN_KEYS: readonly KnownKey[] = [
  {
    key: "permissionMode",
    doc: "How it asks before it acts.",
    values: ["default", "acceptEdits", "auto", "dontAsk", "plan", "bypassPermissions"],
  },
  { key: "effort", doc: "How hard it thinks.", values: ["low", "medium", "high", "xhigh", "max"] },
  { key: "maxTurns", doc: "The most turns it may take." },
  { key: "background", doc: "Whether it always runs in the background.", values: BOOLEAN },
  {
    key: "memory",
    doc: "Where it keeps notes between runs.",
    values: ["user", "project", "local"],
  },
  { key: "isolation", doc: "Runs it on a copy of the project.", values: ["worktree", "remote"] },
  { key: "mcpServers", doc: "MCP servers that it may use." },
  { key: "hooks", doc: "Commands that run at points in its work." },
  { key: "initialPrompt", doc: "Its first message when it is the main agent." },
  { key: "omitClaudeMd", doc: "Starts it without CLAUDE.md.", values: BOOLEAN },
  { key: "autoCompactWindow", doc: "The size of context at which it compacts." },
];

/** What Claude Code's format shares with those built on it. */
export const CLAUDE_FAMILY = {
  syntax: markdown,
  suffix: ".md",
  tools: claudeTools,
  naming: "key",
  validName: /^[^-:\s][^:\r\n]{0,255}$/,
  claudeKeys: CLAUDE_OWN_KEYS.map(({ key }) => key),
  color: toNamedColor,
} satisfies Partial<Dialect>;

export const claude = formatOf({
  ...CLAUDE_FAMILY,
  id: "claude",
  folder: ".claude/agents",
  scansSubfolders: true,
  keys: [...Object.values(KEY), ...CLAUDE_OWN_KEYS],
  fields: ["name", "description", "model", "color", "skills"],
  recognises(values) {
    const tools = values.get("tools");
    return (
      (!isRecord(tools) && splitNames(tools).some((name) => !isForeignTool(name))) ||
      MODEL_ALIASES.some((alias) => alias !== "inherit" && alias === values.get("model")) ||
      hasAnyKey(values, ["color", "disallowedTools", ...CLAUDE_FAMILY.claudeKeys])
    );
  },
});
