import { mostSimilar } from "@/lib/routing/similar";
import type { Member } from "../member";
import type { KnownSkill } from "./known-skill";

const MOST = 5;

/** The known skills that fit a member's role and that it lacks, best first. */
export function recommendSkills(
  member: Pick<Member, "role" | "roleType" | "description" | "skills">,
  known: readonly KnownSkill[],
): KnownSkill[] {
  if (member.roleType === "coordinator") return [];
  const scores = new Map<KnownSkill, number>();
  const describe = ({ id, description }: KnownSkill): { name: string; description: string } => ({
    name: id,
    description,
  });
  // A long job drowns a title, so the title is also asked alone.
  for (const query of [member.role, `${member.role} ${member.description}`]) {
    for (const { item, score } of mostSimilar(
      query,
      known,
      describe,
      MOST + member.skills.length,
    )) {
      scores.set(item, (scores.get(item) ?? 0) + score);
    }
  }
  return [...scores]
    .filter(([skill]) => !member.skills.some(({ id }) => id === skill.id))
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST)
    .map(([skill]) => skill);
}
