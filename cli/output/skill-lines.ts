import { groupSkills } from "@/lib/ship/group-skills";
import type { SkillStep } from "@/lib/ship/plan";
import { type Line, toned } from "./line";
import { table } from "./table";

/** Missing skills stand under the table, since their names would widen its first column. */
export function skillLines(skills: readonly SkillStep[]): Line[] {
  const about = ({ source, message }: SkillStep): string =>
    [source, message].filter(Boolean).join(": ");
  const rows = skills
    .filter(({ state }) => state !== "missing")
    .map((step) => [
      `skill ${step.name}`,
      toned(step.state === "conflict" ? "yellow" : "green", step.state),
      about(step),
    ]);
  const missing = groupSkills(skills.filter(({ state }) => state === "missing"));
  return [
    ...table(rows),
    ...missing.map(
      (step): Line => [`skill ${step.name}  `, toned("yellow", step.state), `  ${about(step)}`],
    ),
  ];
}
