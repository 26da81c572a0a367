import type { AnyFormatId } from "@/lib/formats/format-id";
import type { JsonRecord } from "@/lib/formats/json";
import { jsonSettings } from "./json-settings";
import type { Launch } from "./launch";
import type { SettingsSyntax } from "./settings-syntax";
import { tomlSettings } from "./toml-settings";

/** In order of preference. A new file goes to the first. */
type Paths = readonly [string, ...string[]];

/** Where and how a host is told of an MCP server. */
export interface HostSettings {
  syntax: SettingsSyntax;
  project: Paths;
  /** Under the home folder. Null where only the host itself should write the file. */
  home: Paths | null;
  section: string;
  entry(launch: Launch): JsonRecord;
  /** What stands between the entry and its use. */
  caveat: string | null;
}

const stdio = ({ command, args }: Launch): JsonRecord => ({ type: "stdio", command, args });
const plain = ({ command, args }: Launch): JsonRecord => ({ command, args });

const claude: HostSettings = {
  syntax: jsonSettings,
  project: [".mcp.json"],
  // Claude Code rewrites `~/.claude.json` all the time, and keeps its sign-in there.
  home: null,
  section: "mcpServers",
  entry: stdio,
  caveat: "Claude Code asks once whether to trust it.",
};

export const HOST_SETTINGS = {
  claude,
  legion: claude,
  guild: claude,
  opencode: {
    syntax: jsonSettings,
    project: [
      "opencode.json",
      "opencode.jsonc",
      ".opencode/opencode.json",
      ".opencode/opencode.jsonc",
    ],
    home: [".config/opencode/opencode.json", ".config/opencode/opencode.jsonc"],
    section: "mcp",
    entry: ({ command, args }) => ({ type: "local", command: [command, ...args] }),
    caveat: null,
  },
  gemini: {
    syntax: jsonSettings,
    project: [".gemini/settings.json"],
    home: [".gemini/settings.json"],
    section: "mcpServers",
    entry: plain,
    caveat: "Gemini CLI starts it only in a trusted folder.",
  },
  codex: {
    syntax: tomlSettings,
    project: [".codex/config.toml"],
    home: [".codex/config.toml"],
    section: "mcp_servers",
    entry: plain,
    caveat: "Codex reads a project's settings only once the project is trusted.",
  },
  copilot: {
    ...claude,
    home: [".copilot/mcp-config.json"],
    caveat: "VS Code and Copilot's command line read it. The cloud agent cannot reach a studio.",
  },
  cursor: {
    syntax: jsonSettings,
    project: [".cursor/mcp.json"],
    home: [".cursor/mcp.json"],
    section: "mcpServers",
    entry: stdio,
    caveat: "Cursor gives no MCP tools to an agent that is `readonly`.",
  },
} satisfies Partial<Record<AnyFormatId, HostSettings>>;

export function hostSettings(format: AnyFormatId): HostSettings | undefined {
  const table: Partial<Record<AnyFormatId, HostSettings>> = HOST_SETTINGS;
  return table[format];
}
