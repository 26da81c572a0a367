import { ruleTable } from "@/test/rule-table";
import { unknownTool } from "./unknown-tool";

ruleTable(unknownTool, {
  passes: {
    "MCP tools and limits": { keys: "tools: mcp__soil__read, Bash(git diff:*), Agent(a, b)" },
    "an extension's tool in Copilot": {
      format: "copilot",
      keys: "tools: [todos, Read, soilProbe]",
    },
    "write in OpenCode's tools map": { format: "opencode", keys: "tools:\n  write: false" },
  },
  reports: {
    "a denial that misses its tool": {
      keys: "disallowedTools: Bsah",
      says: "still grants Bash",
      severity: "error",
      offers: "disallowedTools: Bash",
    },
    "a slip": {
      keys: "tools: Read, Golb",
      says: "Did you mean Glob?",
      at: "Golb",
      offers: "tools: Read, Glob",
    },
    "a slip in a list": {
      keys: "tools: Read, Bahs",
      says: "Did you mean Bash?",
      offers: "Read, Bash",
    },
    "an error when no tool is left": {
      keys: "tools: read",
      says: "will not start",
      severity: "error",
      fixed: "tools: Read",
    },
    "Claude Code's name in Gemini CLI": {
      format: "gemini",
      keys: "tools: [Read]",
      says: "Did you mean read_file?",
      severity: "error",
      offers: "[read_file]",
    },
    "write as an OpenCode permission": {
      format: "opencode",
      keys: "permission:\n  write: deny",
      says: "Did you mean edit?",
      offers: "edit: deny",
    },
  },
});
