import type { DataSource } from "@/lib/catalog/data-source";
import { type Listed, skillId } from "@/lib/catalog/listed";
import { provenanceOf, withSources } from "@/lib/catalog/provenance";
import { provenanceOfSpec } from "@/lib/catalog/skill-spec";
import type { Db } from "../database/client";
import { sha256 } from "../sha256";
import { SKILLS_FOLDER } from "../skill/installed-skills";
import { readSkillFolder } from "../skill/read-skill-folder";
import { folderFor } from "../skill/skill-header";
import { type Entry, readEntries } from "./entries";
import { type FoundSkill, findSkills } from "./find-skills";

/** The skills that exist, and the specs of those that do not yet. */
export async function skillCapabilities(
  db: Db,
  sources: readonly DataSource[],
): Promise<{ items: Listed[]; problems: string[] }> {
  const { skills, problems } = await findSkills(db);
  const items = new Map(skills.map((skill) => [folderFor(skill.id), ofSkill(skill, sources)]));
  for (const spec of await readEntries(db, "spec")) {
    const written = items.get(spec.name);
    const asked = ofSpec(spec, sources);
    const outputs = written?.outputs.length ? written.outputs : asked.outputs;
    items.set(
      spec.name,
      written ? { ...written, outputs, entry: written.entry ?? asked.entry } : asked,
    );
  }
  return { items: [...items.values()], problems };
}

function ofSkill(skill: FoundSkill, sources: readonly DataSource[]): Listed {
  const { id, description, foundIn, source, folder, isAdded } = skill;
  const { dataSource: declared, addresses, outputs, isSpec, hash } = readSkillFolder(folder);
  return {
    id: skillId(id),
    kind: "skill",
    title: id,
    description,
    inputSchema: null,
    outputs,
    unbindable: isSpec ? "Its SKILL.md still says `status: spec`." : null,
    ...provenanceOf({ declared, description, addresses }, sources),
    fingerprint: sha256(source + hash),
    origin: source ? `${source}, by ${foundIn}` : foundIn,
    entry: isAdded ? { kind: "folder", name: foundIn } : null,
  };
}

function ofSpec({ name, content: spec }: Entry<"spec">, sources: readonly DataSource[]): Listed {
  const description = withSources(spec.description, spec.dataSource);
  const properties = spec.inputs.map((input) => [input.name, { description: input.description }]);
  return {
    id: skillId(name),
    kind: "skill",
    title: name,
    description,
    inputSchema: { type: "object", properties: Object.fromEntries(properties) },
    outputs: spec.outputs.map((output) => output.name),
    unbindable: `It is only a spec, until the skill is written in \`${SKILLS_FOLDER}/${name}\`.`,
    ...provenanceOfSpec(spec, sources),
    fingerprint: sha256(JSON.stringify(spec)),
    origin: "A spec written here",
    entry: { kind: "spec", name },
  };
}
