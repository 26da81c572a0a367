import { readContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import { readTeam } from "@/lib/formats/team/team-content";
import { neededFormulas } from "./needed-formulas";

/** Apart from `neededFormulas`, so that converting agents does not load the team formats. */
export function formulasIn(content: Content): string[] {
  return neededFormulas(
    content.kind === "agent" ? [readContent(content).agent] : readTeam(content).team.members,
  );
}
