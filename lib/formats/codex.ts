import type { ToolPolicy } from "@/lib/agent/tool-policy";
import { hasAnyKey } from "./dialect/dialect";
import { formatOf } from "./dialect/format-of";
import type { Loss } from "./format";
import { isRecord, type Json } from "./json";
import type { Values } from "./syntax/syntax";
import { PROMPT_KEY, toml } from "./syntax/toml";
import { grantsSome, WRITING_TOOLS } from "./translate/access";
import { toolLosses } from "./translate/tool-losses";

const WHY = "Codex has no list of tools, and does not hold a subagent to `sandbox_mode`.";
const THROUGH_THE_SHELL = ["Read", "Grep", "Glob", "Write", "Edit", "Bash"];

export const codex = formatOf({
  id: "codex",
  syntax: toml,
  folder: ".codex/agents",
  suffix: ".toml",
  scansSubfolders: true,
  keys: [
    { key: "name", doc: "What the agent is called. The file's name does not count." },
    { key: "description", doc: "When this agent should get the work." },
    { key: "nickname_candidates", doc: "Names that its running copies are shown under." },
    { key: "model", doc: "The OpenAI model it runs on." },
    {
      key: "model_reasoning_effort",
      doc: "How hard it thinks.",
      values: ["low", "medium", "high", "xhigh"],
    },
    {
      key: "sandbox_mode",
      doc: "What its commands may change. The parent's mode can override it.",
      values: ["read-only", "workspace-write", "danger-full-access"],
    },
    { key: "approval_policy", doc: "When it asks before it runs a command." },
    {
      key: "web_search",
      doc: "Whether it may search the web.",
      values: ["disabled", "cached", "live"],
    },
    { key: PROMPT_KEY, doc: "The prompt." },
    { key: "features", doc: "Features switched on or off, such as shell_tool." },
    { key: "mcp_servers", doc: "MCP servers of its own." },
    { key: "skills", doc: "Skills switched on or off." },
  ],
  fields: ["name", "description", "model"],
  tools: {
    keys: ["sandbox_mode", "web_search", "features"],
    names: [],
    why: WHY,
    saysMore: () => true,
    read: readLimits,
    write: writeLimits,
    losses,
  },
  naming: "key-or-file",
  needsPrompt: true,
  validName: /^[\w][\w -]*$/,
  builtInNames: ["default", "worker", "explorer"],
  recognises: (values) =>
    hasAnyKey(values, ["name", "description"]) &&
    hasAnyKey(values, ["instructions", "sandbox_mode", "model_reasoning_effort"]),
});

/** What the author asked for, which is more than Codex enforces. */
function readLimits(values: Values): ToolPolicy {
  const features = values.get("features");
  return {
    allow: null,
    deny: [
      ...(values.get("sandbox_mode") === "read-only" ? WRITING_TOOLS : []),
      ...(isRecord(features) && features.shell_tool === false ? ["Bash"] : []),
      ...(values.get("web_search") === "disabled" ? ["WebSearch"] : []),
    ],
  };
}

function writeLimits(policy: ToolPolicy, current: Values): Values {
  const values = new Map<string, Json>(current);
  const limit = (key: string, value: string, applies: boolean) => {
    if (applies) values.set(key, value);
    else if (values.get(key) === value) values.delete(key);
  };
  limit("sandbox_mode", "read-only", !grantsSome(policy, "Write") && !grantsSome(policy, "Edit"));
  limit("web_search", "disabled", policy.deny.includes("WebSearch"));

  // Codex reads files through its shell, so an agent that lists Read has to keep it.
  const needsShell =
    policy.allow === null
      ? grantsSome(policy, "Bash")
      : THROUGH_THE_SHELL.some((tool) => grantsSome(policy, tool));
  const old = current.get("features");
  const features = new Map(Object.entries(isRecord(old) ? old : {}));
  if (!needsShell) features.set("shell_tool", false);
  else if (features.get("shell_tool") === false) features.delete("shell_tool");
  if (features.size > 0) values.set("features", Object.fromEntries(features));
  else values.delete("features");
  return values;
}

/** Of all that can be written, only switching the shell off takes effect. */
function losses(policy: ToolPolicy, { deny }: ToolPolicy): Loss[] {
  const enforced = { allow: null, deny: deny.filter((tool) => tool === "Bash") };
  return toolLosses(policy, enforced, "Codex", WHY);
}
