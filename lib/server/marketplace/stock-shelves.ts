import { summarise } from "@/lib/design/kinds";
import type { BundledSkill, StockedShelf } from "@/lib/ship/marketplace/build-plugins";
import type { MarketplaceFile } from "@/lib/ship/marketplace/marketplace";
import { pluginFolder } from "@/lib/ship/marketplace/paths";
import type { Shelf } from "@/lib/ship/marketplace/shelves";
import { db } from "../database/client";
import { type NeededSkill, neededSkills, skillFolderName } from "../skill/needed-skills";
import { planSkills } from "../skill/plan-skills";
import { withSkillReader } from "../skill/skill-reader";
import { EXECUTABLE_MODE, PLAIN_MODE } from "../skill/source/tree";
import type { MarketplaceFolder } from "./open-folder";

/** Gives each plugin its own copy of the skills that it needs, so two plugins never conflict. */
export function stockShelves(
  shelves: readonly Shelf[],
  folder: MarketplaceFolder,
): Promise<StockedShelf[]> {
  return withSkillReader(db(), async (read) => {
    const stocked: StockedShelf[] = [];
    for (const shelf of shelves) {
      const needed = neededBy(shelf);
      const skills = (await planSkills(needed, null, read)).map((skill): BundledSkill => {
        const ids = needed.filter((one) => skillFolderName(one) === skill.step.name);
        return { ...orEarlierCopy(skill, shelf, folder), ids: ids.map(({ id }) => id) };
      });
      stocked.push({ ...shelf, skills });
    }
    return stocked;
  });
}

/** Those that it does not hold already, as a design or among an imported plugin's files. */
function neededBy({ designs }: Shelf): NeededSkill[] {
  const held = designs
    .filter(({ content }) => content.format === "skill")
    .map(({ content }) => skillFolderName({ id: summarise(content).name }));
  return designs.flatMap(({ content }) =>
    neededSkills(content).filter(
      (skill) =>
        !held.includes(skillFolderName(skill)) &&
        !(content.format === "claude-plugin" && skill.bundled.length > 0),
    ),
  );
}

type Planned = Omit<BundledSkill, "ids">;

/** A source that is out of reach today must not take a skill out of a published plugin. */
function orEarlierCopy(skill: Planned, { name }: Shelf, folder: MarketplaceFolder): Planned {
  if (skill.step.state !== "missing") return skill;
  const start = `${pluginFolder(name)}skills/${skill.step.name}/`;
  const files = Object.keys(folder.record?.files ?? {}).flatMap((path): MarketplaceFile[] => {
    const there = path.startsWith(start) ? folder.read(path) : null;
    if (!there?.ok || !there.value) return [];
    const mode = there.value.isExecutable ? EXECUTABLE_MODE : PLAIN_MODE;
    return [{ path: path.slice(start.length), bytes: there.value.bytes, mode }];
  });
  if (files.length === 0) return skill;
  const message = `The copy from last time is kept. ${skill.step.message}`;
  return { step: { ...skill.step, state: "present", message }, files };
}
