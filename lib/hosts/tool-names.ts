export const OPENCODE_TOOLS: Readonly<Record<string, readonly string[]>> = {
  read: ["Read"],
  grep: ["Grep"],
  glob: ["Glob"],
  edit: ["Write", "Edit"],
  bash: ["Bash"],
  webfetch: ["WebFetch"],
  websearch: ["WebSearch"],
  skill: ["Skill"],
  task: ["Agent"],
  todowrite: ["TodoWrite"],
};
const GEMINI_TOOLS = new Map([
  ["read_file", ["Read"]],
  ["read_many_files", ["Read"]],
  ["grep_search", ["Grep"]],
  ["search_file_content", ["Grep"]],
  ["glob", ["Glob"]],
  ["list_directory", ["Glob"]],
  ["write_file", ["Write"]],
  ["replace", ["Edit"]],
  ["run_shell_command", ["Bash"]],
  ["web_fetch", ["WebFetch"]],
  ["google_web_search", ["WebSearch"]],
  ["activate_skill", ["Skill"]],
  ["write_todos", ["TodoWrite"]],
  ["ask_user", ["AskUserQuestion"]],
]);
const COPILOT_TOOLS = new Map([
  ["read", ["Read"]],
  ["search", ["Grep", "Glob"]],
  ["edit", ["Write", "Edit"]],
  ["execute", ["Bash"]],
  ["web", ["WebFetch", "WebSearch"]],
  ["agent", ["Agent"]],
  ["todo", ["TodoWrite"]],
]);
export const fromGemini = (name: string): string[] => GEMINI_TOOLS.get(name) ?? [name];
export const fromCopilot = (name: string): string[] =>
  COPILOT_TOOLS.get(name.toLowerCase()) ?? [name];
