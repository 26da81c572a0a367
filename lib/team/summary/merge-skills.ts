import type { Skill } from "../member";
import type { Team } from "../team";

export interface SkillSource extends Pick<Skill, "source" | "sourceType" | "verified"> {
  /** The ids of the members that take the skill from here. */
  members: string[];
}

export interface MergedSkill {
  id: string;
  /** The ids of the members that need it. */
  members: string[];
  /** Empty when no member says where it comes from. */
  sources: SkillSource[];
  /** Only one skill can be installed under an id, so two sources cannot both be honoured. */
  conflict: boolean;
}

export function hasSource({ source, sourceType }: Skill): boolean {
  return sourceType === "local" || (sourceType !== null && source.trim() !== "");
}

export function isSameSource(a: Skill | SkillSource, b: Skill | SkillSource): boolean {
  return a.sourceType === b.sourceType && a.source.toLowerCase() === b.source.toLowerCase();
}

/** Every skill of the team once, in the order of first mention. */
export function mergeSkills(team: Team): MergedSkill[] {
  const uses = team.members.flatMap(({ id, skills }) => skills.map((skill) => ({ by: id, skill })));
  const usersOf = (some: typeof uses) => [...new Set(some.map(({ by }) => by))];
  return [...new Set(uses.map(({ skill }) => skill.id))].map((id) => {
    const own = uses.filter(({ skill }) => skill.id === id);
    const sourced = own.filter(({ skill }) => hasSource(skill));
    const sources = sourced.flatMap((use) => {
      const same = sourced.filter(({ skill }) => isSameSource(skill, use.skill));
      if (same[0] !== use) return [];
      const { source, sourceType } = use.skill;
      const verified = same.some(({ skill }) => skill.verified);
      return [{ source, sourceType, verified, members: usersOf(same) }];
    });
    return { id, members: usersOf(own), sources, conflict: sources.length > 1 };
  });
}
