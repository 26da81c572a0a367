export const FORMAT_IDS = [
  "claude",
  "opencode",
  "codex",
  "gemini",
  "copilot",
  "cursor",
  "skill",
  "legion",
  "guild",
  "muster",
] as const;
export type FormatId = (typeof FORMAT_IDS)[number];

export const FORMAT_LABELS: Record<FormatId, string> = {
  claude: "Claude Code",
  opencode: "OpenCode",
  codex: "Codex",
  gemini: "Gemini CLI",
  copilot: "Copilot",
  cursor: "Cursor",
  skill: "Agent Skill",
  legion: "Legion",
  guild: "Guild",
  muster: "Muster",
};
