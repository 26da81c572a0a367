import path from "node:path";
import type { AnyFormatId } from "@/lib/formats/format-id";
import { describeFailure } from "@/lib/result";
import { inPlaceOf } from "@/lib/ship/drift-place";
import type { SkillStep } from "@/lib/ship/plan";
import type { DiskChange } from "../../disk/change-files";
import { neededSkills, prepareSkills, skillFolderName } from "../../skill/prepare-skills";
import type { Folder, PlannedDesign } from "./plan-design";

const DEFINITION = "SKILL.md";
const RUN_BY_CLAUDE: readonly AnyFormatId[] = ["claude", "legion", "guild", "claude-plugin"];

/** The skills that the designs need, and the files that put the absent ones where hosts look. */
export async function planSkills(
  root: string,
  designs: readonly PlannedDesign[],
  folder: Folder,
): Promise<{ steps: SkillStep[]; files: DiskChange[] }> {
  const shipped = new Set(designs.flatMap(({ steps }) => steps.map(({ shown }) => shown.path)));
  const uses = designs.flatMap(({ layout: { shipment, hosts }, refused }) => {
    if (!shipment.wanted || refused !== null) return [];
    const { content } = shipment.wanted;
    // Writing to a folder's own file is an edit, and must fetch nothing.
    const own = shipment.installed.flatMap(({ format, detail }) =>
      inPlaceOf(detail) ? format : [],
    );
    return neededSkills(content).flatMap((skill) =>
      [...hosts.keys()]
        .filter((format) => format !== "muster" && !own.includes(format))
        // A plugin that holds a skill brings it along.
        .filter((format) => format !== content.format || skill.bundled.length === 0)
        .map((format) => ({ skill, home: `${skillsFolder(format)}/${skillFolderName(skill)}` }))
        .filter(({ home }) => !shipped.has(`${home}/${DEFINITION}`)),
    );
  });
  const absent = [...new Set(uses.map(({ home }) => home))].filter((one) => isAbsent(one, folder));
  const homesOf = (name: string): string[] => absent.filter((home) => path.basename(home) === name);
  const isLacking = ({ home }: { home: string }): boolean =>
    homesOf(path.basename(home)).length > 0;

  const steps = new Map<string, SkillStep>();
  const present = uses.filter((use) => !isLacking(use));
  for (const parent of new Set(present.map(({ home }) => path.dirname(home)))) {
    const here = present.filter(({ home }) => path.dirname(home) === parent);
    const needed = here.map(({ skill }) => skill);
    const found = await prepareSkills({ needed, folder: path.join(root, parent) });
    for (const step of found.steps) steps.set(step.name, step);
  }

  const needed = uses.filter(isLacking).map(({ skill }) => skill);
  const lacking = await prepareSkills({ needed, folder: null });
  const fetched = await lacking.fetch();
  const files: DiskChange[] = [];
  for (const step of lacking.steps) {
    const homes = homesOf(step.name);
    const reads = homes.map((home) => folder.reader.read(`${home}/${DEFINITION}`));
    const blocked = [fetched, ...reads].find((one) => !one.ok);
    if (step.state === "install" && blocked && !blocked.ok) {
      steps.set(step.name, { ...step, state: "missing", message: describeFailure(blocked.error) });
      continue;
    }
    steps.set(step.name, step);
    const own = (fetched.ok && fetched.value.find(({ name }) => name === step.name)?.files) || [];
    // The definition is written last, so that a skill which has it is whole.
    const last = (file: { path: string }): number => Number(file.path === DEFINITION);
    for (const file of own.toSorted((a, b) => last(a) - last(b))) {
      files.push(...homes.map((home) => ({ ...file, path: `${home}/${file.path}` })));
    }
  }
  return { steps: [...steps.values()].sort((a, b) => (a.name < b.name ? -1 : 1)), files };
}

function skillsFolder(format: AnyFormatId): string {
  return RUN_BY_CLAUDE.includes(format) ? ".claude/skills" : ".agents/skills";
}

/** A folder that Muster made, and that lacks the definition, is from an install that was cut short. */
function isAbsent(home: string, { reader, originals }: Folder): boolean {
  const names = reader.namesIn(home);
  return (
    names.length === 0 || (originals.folders.has(home) && !names.includes(DEFINITION.toLowerCase()))
  );
}
