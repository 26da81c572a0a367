import type { Json } from "../json";
import { stringOf } from "../json";

/** A name, with any scope in brackets. Commas and spaces inside the brackets split nothing. */
const TOOL = /(?:[^\s,;，、(]|\([^)]*\)?)+/g;

/** The names in a string or a list, each once. */
export function splitNames(value: Json | undefined): string[] {
  // Joined first, because YAML cuts `[Agent(a, b)]` in two at the comma.
  const text = [value]
    .flat()
    .filter((item) => item !== null && item !== undefined)
    .map(stringOf)
    .join(", ");
  const names = (text.match(TOOL) ?? []).map((name) =>
    name.replace(/^[-•["'“‘`]+|(?<![\]"'”’`])[\]"'”’`]+$/g, ""),
  );
  return [...new Set(names.filter((name) => name !== ""))];
}

/** `Bash(git diff:*)` is the tool `Bash` with the scope `git diff:*`. */
export function parseTool(name: string): { tool: string; scope: string | null } {
  const open = name.indexOf("(");
  const isScoped = open > 0 && name.endsWith(")");
  const tool = isScoped ? name.slice(0, open) : name;
  const scope = isScoped ? name.slice(open + 1, -1).trim() : "";
  return {
    tool: tool === "Task" ? "Agent" : tool,
    scope: scope === "" || scope === "*" ? null : scope,
  };
}

/** `mcp__docs__search` is one tool of a server, and `mcp__docs` is all of them. */
export function parseMcpTool(name: string): { server: string; tool: string } | null {
  const [, server, tool = "*"] =
    /^mcp__(?=[\w.*-]+$)([\w.*-]+?)(?:__([\w.*-]+))?$/.exec(name) ?? [];
  return server ? { server, tool } : null;
}

export function mcpTool(server: string, tool: string): string {
  return tool === "*" ? `mcp__${server}` : `mcp__${server}__${tool}`;
}
