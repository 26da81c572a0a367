import { ok, type Result } from "@/lib/result";
import type { Target } from "@/lib/ship/target";
import { db } from "../../database/client";
import type { Prepared, Shipment, StoredInstallation } from "../destination";
import { carryOutSteps } from "./carry-out-steps";
import type { FileStep } from "./file-step";
import { folderNotes } from "./folder-notes";
import { layOut } from "./lay-out";
import { readOriginals } from "./originals";
import { planDesign } from "./plan-design";
import { planFormulas } from "./plan-formulas";
import { indexWork, planIndex } from "./plan-indexes";
import { planSkills } from "./plan-skills";
import { readFolder } from "./read-folder";

/** The destination for a project folder and for the home folder. */
export async function folderDestination(
  target: Target,
  shipments: Shipment[],
  others: StoredInstallation[] = [],
): Promise<Result<Prepared>> {
  const originals = await readOriginals(db(), target.id);
  const layouts = await layOut(target, shipments, others);
  const folder = { reader: readFolder(target.address), originals };
  const designs = layouts.map((layout) => planDesign(layout, folder));
  const notes = folderNotes(target, designs);

  const shared: FileStep[] = [];
  for (const [index, work] of indexWork(designs)) {
    const step = planIndex(index, work, folder);
    if (!step.ok) return step;
    if (!step.value) continue;
    if ("shown" in step.value) shared.push(step.value);
    else notes.push(foreignNote(step.value.foreign));
  }

  const formulas = await planFormulas(target, designs, others, folder);
  shared.push(...formulas.steps);
  notes.push(...formulas.notes);

  const skills = await planSkills(target.address, designs, folder);

  return ok({
    designs: designs.map(({ hosts, refused }) => ({ hosts, refused })),
    shared: shared.map(({ shown }) => shown),
    skills: skills.steps,
    consents: designs.flatMap(({ consents }) => consents),
    notes,
    async carryOut(record) {
      // An index comes last, so that it never lists a file that is not there.
      const steps = [...designs.flatMap((design) => design.steps), ...shared];
      const deliveries = designs.flatMap((design) => design.deliveries);
      return carryOutSteps(target, folder, { steps, skills: skills.files }, () =>
        record(deliveries),
      );
    },
  });
}

function foreignNote(path: string): string {
  return `\`${path}\` was written by a person and is left as it is. Add these agents to it.`;
}
