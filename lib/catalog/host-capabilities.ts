import { COMMON_TOOLS } from "@/lib/agent/tools";
import { CLAUDE_TOOL_NAMES } from "@/lib/hosts/claude-tools";
import type { Capability } from "./capability";

const does = new Map(COMMON_TOOLS.map((tool) => [tool.name, `${tool.does}.`]));

export const HOST_CAPABILITIES: readonly Capability[] = [
  ...new Set([...does.keys(), ...CLAUDE_TOOL_NAMES]),
].map((name) => ({
  id: name,
  kind: "host",
  title: name,
  description: does.get(name) ?? "Built into Claude Code.",
  inputSchema: null,
  outputs: [],
  unbindable: null,
  dataSource: null,
  undeclared: [],
  fingerprint: name,
}));
