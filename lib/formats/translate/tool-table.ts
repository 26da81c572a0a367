import { mcpTool, parseMcpTool } from "./tool-list";

export type ToolHost = "opencode" | "gemini" | "copilot";

/** How each host spells Muster's tools. Codex, Cursor and skills have no tools to name. */
export const TOOL_TABLE: readonly ({ tool: string } & Record<ToolHost, readonly string[]>)[] = [
  { tool: "Read", opencode: ["read"], gemini: ["read_file"], copilot: ["read"] },
  { tool: "Grep", opencode: ["grep"], gemini: ["grep_search"], copilot: ["search"] },
  { tool: "Glob", opencode: ["glob"], gemini: ["glob", "list_directory"], copilot: ["search"] },
  { tool: "Write", opencode: ["edit"], gemini: ["write_file"], copilot: ["edit"] },
  { tool: "Edit", opencode: ["edit"], gemini: ["replace"], copilot: ["edit"] },
  { tool: "Bash", opencode: ["bash"], gemini: ["run_shell_command"], copilot: ["execute"] },
  { tool: "WebFetch", opencode: ["webfetch"], gemini: ["web_fetch"], copilot: ["web/fetch"] },
  { tool: "WebSearch", opencode: ["websearch"], gemini: ["google_web_search"], copilot: ["web"] },
  { tool: "Agent", opencode: ["task"], gemini: [], copilot: ["agent"] },
  { tool: "Skill", opencode: ["skill"], gemini: ["activate_skill"], copilot: [] },
  { tool: "TodoWrite", opencode: ["todowrite"], gemini: ["write_todos"], copilot: ["todo"] },
  { tool: "AskUserQuestion", opencode: ["question"], gemini: ["ask_user"], copilot: [] },
];

/** Names that are read but never written: older spellings, parts of a set, and wider sets. */
const ALSO_READ: Record<ToolHost, readonly [tools: string[], names: string[]][]> = {
  opencode: [],
  gemini: [
    [["Read"], ["read_many_files"]],
    [["Grep"], ["search_file_content"]],
  ],
  copilot: [
    [["Read"], ["read/readfile", "readfile", "notebookread"]],
    [
      ["Read", "Grep"],
      ["codebase", "search/codebase"],
    ],
    [
      ["Grep", "Glob"],
      ["grep", "glob"],
    ],
    [["Grep"], ["search/textsearch", "textsearch"]],
    [["Glob"], ["search/filesearch", "filesearch", "search/listdirectory"]],
    [
      ["Write", "Edit"],
      ["write", "multiedit", "notebookedit", "edit/editfiles", "editfiles"],
    ],
    [["Write"], ["edit/createfile", "createfile"]],
    [
      ["Bash"],
      ["shell", "bash", "powershell", "runcommands", "execute/runinterminal", "runinterminal"],
    ],
    [["WebFetch"], ["fetch"]],
    [
      ["WebFetch", "WebSearch"],
      ["web", "webfetch", "websearch"],
    ],
    [["Agent"], ["task", "custom-agent", "runsubagent", "agent/runsubagent"]],
    [["TodoWrite"], ["todos", "todowrite"]],
  ],
};

const COPILOT_TOOL_SETS =
  /^(?:vscode|execute|read|edit|search|web|agent|runCommands|runTasks|new)$/;
const OPENCODE_OWN_PERMISSIONS = ["external_directory", "doom_loop", "plan_enter", "plan_exit"];

export function hostToolNames(host: ToolHost): string[] {
  return [...new Set(TOOL_TABLE.flatMap((row) => row[host]))];
}

/** What one of a host's names grants, in Muster's names. Empty when Muster has no name for it. */
export function fromHostTool(host: ToolHost, name: string): string[] {
  const spelt = host === "copilot" ? name.toLowerCase() : name;
  const known =
    ALSO_READ[host].find(([, names]) => names.includes(spelt))?.[0] ??
    TOOL_TABLE.filter((row) => row[host].includes(spelt)).map((row) => row.tool);
  if (known.length > 0) return [...known];
  const [, server, tool = "*"] = mcpPattern(host, name)?.exec(name) ?? [];
  return server ? [mcpTool(server, tool)] : [];
}

/** The host's names for one of Muster's tools. Empty when the host has no such tool. */
export function toHostTool(host: ToolHost, tool: string): readonly string[] {
  const mcp = parseMcpTool(tool);
  if (!mcp) return TOOL_TABLE.find((row) => row.tool === tool)?.[host] ?? [];
  if (mcp.server === "*") return host === "gemini" ? ["mcp_*"] : [];
  const name = {
    opencode: `${mcp.server}_${mcp.tool}`,
    gemini: `mcp_${mcp.server}_${mcp.tool}`,
    copilot: `${mcp.server}/${mcp.tool}`,
  }[host];
  // Gemini CLI takes the server's name to end at its first underscore.
  const isAmbiguous = host === "gemini" && mcp.server.includes("_");
  return isAmbiguous || !mcpPattern(host, name)?.test(name) ? [] : [name];
}

function mcpPattern(host: ToolHost, name: string): RegExp | null {
  switch (host) {
    case "opencode":
      return OPENCODE_OWN_PERMISSIONS.includes(name) ? null : /^([a-z\d-]+)_([\w-]+|\*)$/i;
    case "gemini":
      return name === "mcp_*" ? /^mcp_(\*)$/ : /^mcp_([a-z\d-]+)_([\w-]+|\*)$/i;
    case "copilot":
      return COPILOT_TOOL_SETS.test(name.split("/", 1).join()) ? null : /^([\w-]+)\/([\w-]+|\*)$/;
  }
}
