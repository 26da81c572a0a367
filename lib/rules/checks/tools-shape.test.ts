import { ruleTable } from "@/test/rule-table";
import { toolsShape } from "./tools-shape";

ruleTable(toolsShape, {
  passes: {
    "a list in Claude Code": { keys: "tools: [Read]" },
    "a semicolon in a scope": { keys: "tools: Bash(cd a; ls)" },
  },
  reports: {
    semicolons: { keys: "tools: Read; Grep", says: "“;”", fixed: "tools: Read, Grep" },
    "full-width commas": { keys: "tools: Read，Grep", says: "“，”", fixed: "tools: Read, Grep" },
    "a map in Claude Code": { keys: "tools:\n  Read: true", says: "no tools" },
    "a string in Gemini CLI": {
      format: "gemini",
      keys: "tools: read_file, glob",
      says: "only as a list",
      fixed: "tools:\n  - read_file\n  - glob",
    },
    "a string in OpenCode": {
      format: "opencode",
      keys: "tools: Read, Grep",
      says: "whole project",
      at: "Read, Grep",
    },
    "a list in Codex": {
      format: "codex",
      keys: 'tools = ["Read"]',
      says: "ignores the whole agent",
    },
  },
});
