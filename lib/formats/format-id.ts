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

export const TEAM_FORMAT_IDS = [
  "team-config",
  "openclaw",
  "crewai",
  "claude-plugin",
  "muster",
] as const;
export type TeamFormatId = (typeof TEAM_FORMAT_IDS)[number];

/** A team can be written in any of these: in an agent's format, it becomes plain agents. */
export const ANY_FORMAT_IDS = [...new Set([...TEAM_FORMAT_IDS, ...FORMAT_IDS])] as const;
export type AnyFormatId = FormatId | TeamFormatId;

export function isAgentFormat(id: AnyFormatId): id is FormatId {
  return FORMAT_IDS.some((known) => known === id);
}

export function isTeamFormat(id: AnyFormatId): id is TeamFormatId {
  return TEAM_FORMAT_IDS.some((known) => known === id);
}

export const FORMAT_LABELS: Record<AnyFormatId, string> = {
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
  "team-config": "Team config",
  openclaw: "OpenClaw",
  crewai: "CrewAI",
  "claude-plugin": "Claude Code plugin",
};
