import type { Agent } from "@/lib/agent/agent";
import type { ExportItem } from "../export-item";
import { stemOf } from "../paths";
import { asProposed, isProposed, skillName } from "./places";
import { roleSkill } from "./role-skill";
import { runRecords, type Standing } from "./run-records";

/** Adds to an agent's definition its skill and, from a studio, the records of its run. */
export function completeGuildItem(
  item: ExportItem,
  agent: Agent,
  standing: Standing | undefined,
): ExportItem {
  const [definition] = item.files;
  const role = stemOf(definition.path);
  const proposed = isProposed(definition.path);
  const skill = roleSkill(agent, role, proposed);
  const records = standing ? runRecords(role, standing) : [];
  const files: ExportItem["files"] = [...item.files, ...skill, ...records];
  if (proposed) return { ...item, files, indexed: [] };

  const listed = skill[0] && { skill: { name: skillName(role), path: skill[0].path } };
  return {
    ...item,
    files,
    indexed: item.indexed.map((entry) => ({ ...entry, ...listed })),
    movedFrom: [...asProposed([definition]), ...roleSkill(agent, role, true)],
  };
}
