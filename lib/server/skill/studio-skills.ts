import { readTeam } from "@/lib/formats/team/team-content";
import type { KnownSkill } from "@/lib/team/skills/known-skill";
import type { Db } from "../database/client";
import { readDraft } from "../draft/read-draft";

/** Only the newest are read, so that the list is quick in a studio of any size. */
const MOST_TEAMS = 50;

/** The verified skills of this studio's teams. */
export async function studioSkills(db: Db): Promise<KnownSkill[]> {
  const designs = await db.design.findMany({
    where: { kind: "team", archivedAt: null },
    orderBy: { draft: { updatedAt: "desc" } },
    select: { id: true, slug: true },
    take: MOST_TEAMS,
  });
  const found: KnownSkill[] = [];
  for (const design of designs) {
    const { content } = await readDraft(db, design);
    if (content.kind !== "team") continue;
    for (const skill of readTeam(content).team.members.flatMap(({ skills }) => skills)) {
      if (skill.verified) found.push({ ...skill, description: "", foundIn: `team ${design.slug}` });
    }
  }
  return found;
}
