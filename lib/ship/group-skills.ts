import type { SkillStep } from "./plan";

/** For showing: skills that are missing for one reason become one step, which names them all. */
export function groupSkills(steps: readonly SkillStep[]): SkillStep[] {
  const groups = new Map<string, SkillStep>();
  for (const step of steps) {
    const { name, state, source, message } = step;
    const key = JSON.stringify(state === "missing" ? [source, message] : name);
    const earlier = groups.get(key);
    groups.set(key, earlier ? { ...earlier, name: `${earlier.name}, ${name}` } : step);
  }
  return [...groups.values()];
}
