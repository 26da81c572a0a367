import { readContent } from "@/lib/formats/agent-content";
import type { Content, TeamContent } from "@/lib/formats/content";
import type { SourceFile } from "@/lib/formats/source-file";
import { withText } from "@/lib/formats/team/bundle-files";
import { hostTeam } from "@/lib/formats/team/hosted-team";
import { packaged } from "@/lib/formats/team/openclaw/edit-package";
import { memberFilesIn } from "@/lib/formats/team/openclaw/layout";
import { withKeys } from "@/lib/formats/team/openclaw/line-keys";
import { writePackage } from "@/lib/formats/team/openclaw/write-package";
import { readTeam } from "@/lib/formats/team/team-content";
import { fail, ok, type Result } from "@/lib/result";
import { agentAlone, agentsOfTeam, type Setting, type WantedAgents } from "./wanted-agents";

export interface WantedDesign extends WantedAgents {
  /** Relative to the package's own folder. An agent by itself has none. */
  packageFiles: SourceFile[];
}

export function wantedDesign(content: Content, setting: Setting): Result<WantedDesign> {
  const { failure } = content.kind === "team" ? readTeam(content) : readContent(content);
  if (failure) return fail("unreadable", `It cannot be read. ${failure.message}`, failure.remedy);
  if (content.kind === "team") return wantedTeam(content, setting);
  return ok({ ...agentAlone(readContent(content).agent, setting), packageFiles: [] });
}

/** A team that is kept as a package keeps its ids and its bytes, but for each `agentId`. */
function wantedTeam(content: TeamContent, setting: Setting): Result<WantedDesign> {
  const { team } = readTeam(content);
  if (team.members.length === 0) return fail("invalid", "The team has no members.", "Add one.");
  const isPackage = content.format === "openclaw";
  const wanted = agentsOfTeam(isPackage ? hostTeam(team, ({ id }) => id) : packaged(team), setting);

  const files = isPackage ? content.files : writePackage(team).files;
  const filesOf = memberFilesIn(files);
  const ids = new Map(
    wanted.agents.map(({ member, agentId }) => [filesOf(member ?? "").identity, agentId]),
  );
  const packageFiles = files.map((file) => {
    const agentId = ids.get(file);
    return agentId ? withText(file, withKeys(file.text, new Map([["agentId", agentId]]))) : file;
  });
  return ok({ ...wanted, packageFiles });
}
