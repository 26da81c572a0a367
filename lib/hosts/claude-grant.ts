import { CLAUDE_TOOL_ALIASES, CLAUDE_TOOL_NAMES } from "./claude-tools";
import type { ToolGrant } from "./host-view";
import type { Fields } from "./parse-yaml";

const BUILT_IN = new Set(CLAUDE_TOOL_NAMES);
const MEMORY_SCOPES: readonly unknown[] = ["user", "project", "local"];
const MEMORY_TOOLS = ["Write", "Edit", "Read"];

/** Commas and spaces part the entries, except inside brackets as in `Agent(a, b)`. */
const ENTRY = /(?:\([^)]*\)?|[^ ,(])+/g;

/** An entry keeps its brackets, as in `Agent(a, b)`. A name that grants nothing is left out. */
export function grantClaudeTools(fields: Fields): ToolGrant {
  const listed = entriesOf(fields.tools);
  const denied = [...new Set(entriesOf(fields.disallowedTools)?.map(toolOf))];
  if (!listed) return { tools: null, denied, notes: [] };

  const notes: string[] = [];
  const unknown = listed.filter((entry) => !isKnown(entry));
  if (unknown.length > 0) notes.push(`No tool is called ${unknown.join(" or ")}.`);

  const forMemory = MEMORY_SCOPES.includes(fields.memory)
    ? MEMORY_TOOLS.filter((tool) => !listed.includes(tool) && !denied.includes(tool))
    : [];
  if (forMemory.length > 0) notes.push(`Setting memory also grants ${forMemory.join(", ")}.`);

  const withheld = new Set(denied);
  const tools = [...new Set([...listed, ...forMemory])].filter(
    (entry) => isKnown(entry) && !withheld.has(toolOf(entry)),
  );
  if (tools.length === 0 && unknown.length > 0) {
    return { tools, denied, notes, failsWhenCalled: "None of its tools exists." };
  }
  if (tools.length > 0 && tools.every(isMcpTool)) {
    notes.push("It has only MCP tools, so it starts only while one of their servers is connected.");
  }
  return { tools, denied, notes };
}

/** Null where the key sets no limit. Any value that is not text, such as a map, lists nothing. */
function entriesOf(value: unknown): string[] | null {
  if (value === undefined) return null;
  const entries = [value]
    .flat()
    .flatMap((item) => (typeof item === "string" ? (item.match(ENTRY) ?? []) : []))
    .map((entry) => entry.trim())
    .filter(Boolean);
  return entries.includes("*") ? null : entries.map(withCurrentName);
}

function withCurrentName(entry: string): string {
  const tool = toolOf(entry);
  return (CLAUDE_TOOL_ALIASES.get(tool) ?? tool) + entry.slice(tool.length);
}

function toolOf(entry: string): string {
  const bracket = entry.indexOf("(");
  return bracket > 0 && entry.endsWith(")") ? entry.slice(0, bracket) : entry;
}

function isKnown(entry: string): boolean {
  return BUILT_IN.has(toolOf(entry)) || isMcpTool(entry);
}

function isMcpTool(entry: string): boolean {
  return entry.startsWith("mcp__");
}
