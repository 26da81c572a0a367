import { readContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import { safeSegment } from "@/lib/formats/paths";
import type { SourceFile } from "@/lib/formats/source-file";
import { readTeam } from "@/lib/formats/team/team-content";
import { type Skill, skillSchema } from "@/lib/team/member";
import { folderFor } from "./skill-header";

export interface NeededSkill extends Skill {
  /** The agent or member that needs it. */
  by: string;
  /** Its files, where the design itself holds them, as an imported plugin does. */
  bundled: SourceFile[];
}

/** Once for each agent or member that needs it. An agent names its skills without a source. */
export function neededSkills(content: Content): NeededSkill[] {
  const needed =
    content.kind === "team"
      ? readTeam(content).team.members.flatMap(({ id, skills }) =>
          skills.map((skill) => ({ ...skill, by: id })),
        )
      : [readContent(content).agent].flatMap(({ name, skills }) =>
          skills.map((id) => ({ ...skillSchema.parse({ id }), by: name })),
        );
  return needed
    .filter(({ id }) => id.trim() !== "")
    .map((skill) => ({
      ...skill,
      bundled: content.files.filter(({ path }) => path.startsWith(`skills/${skill.id}/`)),
    }));
}

export function skillFolderName({ id }: { id: string }): string {
  return safeSegment(folderFor(id));
}
