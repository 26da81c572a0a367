import { mostSimilar } from "@/lib/routing/similar";
import type { Member } from "../member";
import type { KnownSkill } from "./known-skill";

export type { KnownSkill };

const MOST = 5;

/** The known skills that fit a member's role and that it lacks, best first. */
export function recommendSkills(
  member: Pick<Member, "role" | "roleType" | "description" | "skills">,
  known: readonly KnownSkill[],
): KnownSkill[] {
  if (member.roleType === "coordinator") return [];
  const scores = new Map<KnownSkill, number>();
  // A long description drowns a skill's name, and so does a long job a title, so each pair counts.
  for (const query of [member.role, `${member.role} ${member.description}`]) {
    for (const textOf of [nameOf, wholeOf]) {
      for (const { item, score } of mostSimilar(query, known, textOf, known.length)) {
        scores.set(item, (scores.get(item) ?? 0) + score);
      }
    }
  }
  return [...scores]
    .filter(([skill]) => !member.skills.some(({ id }) => id === skill.id))
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST)
    .map(([skill]) => skill);
}

function nameOf({ id }: KnownSkill): string {
  return id;
}

function wholeOf({ id, description }: KnownSkill): string {
  return `${id} ${description}`;
}
