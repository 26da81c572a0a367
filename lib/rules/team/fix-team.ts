import type { TeamContent } from "@/lib/formats/content";
import { changeTeam, readTeam } from "@/lib/formats/team/team-content";
import { applyChanges } from "@/lib/team/team-path";
import type { Fix } from "../finding";
import { settle } from "../settle";
import { checkTeam, type TeamCheckOptions } from "./check-team";

export function applyTeamFix(content: TeamContent, fix: Fix): TeamContent {
  if (fix.kind !== "team") return content;
  return changeTeam(content, applyChanges(readTeam(content).team, fix.changes));
}

/** Applies safe fixes until none is left. Gives `content` itself when there was none. */
export function fixAllInTeam(content: TeamContent, options: TeamCheckOptions = {}): TeamContent {
  return settle(content, (current) => checkTeam(current, options), applyTeamFix);
}
