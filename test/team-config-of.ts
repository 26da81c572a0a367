import type { TeamContent } from "@/lib/formats/content";
import { teamContentOf } from "@/lib/formats/team/team-content";

/** The text of a team-config.yaml, and of any files beside it. */
export function teamConfigOf(text: string, others: Record<string, string> = {}): TeamContent {
  const fileOf = (path: string, text: string) => ({ path, text, encoding: "utf-8" as const });
  const rest = Object.entries(others).map(([path, text]) => fileOf(path, text));
  return teamContentOf([fileOf("team-config.yaml", text), ...rest], "team-config");
}
