import type { Skill } from "../member";

/** A skill that is known to exist, with the place where it was found, as a person would name it. */
export type KnownSkill = Skill & { description: string; foundIn: string };

/** The part that a member holds. */
export function skillOf({ id, source, sourceType, skillPath, verified }: KnownSkill): Skill {
  return { id, source, sourceType, skillPath, verified };
}
