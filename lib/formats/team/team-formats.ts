import type { TeamFormatId } from "../format-id";
import { claudePlugin } from "./claude-plugin/claude-plugin";
import { crewai } from "./crewai/crewai";
import { musterTeam } from "./muster-team";
import { openclaw } from "./openclaw/openclaw";
import { teamConfig } from "./team-config/team-config";
import type { TeamFormat } from "./team-format";

export const TEAM_FORMATS: Record<TeamFormatId, TeamFormat> = {
  "team-config": teamConfig,
  openclaw,
  crewai,
  "claude-plugin": claudePlugin,
  muster: musterTeam,
};
