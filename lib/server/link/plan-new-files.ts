import { randomUUID } from "node:crypto";
import { summarise } from "@/lib/design/kinds";
import type { Target } from "@/lib/ship/target";
import { slugFor } from "@/lib/text/slug-for";
import type { Db } from "../database/client";
import type { ImportStep } from "../import/import-step";
import { planImport } from "../import/plan-import";
import { prefixOf } from "./prefix-of";
import type { Definition } from "./scan-folder";
import type { Survey } from "./survey-target";

/** The steps of an import that brings in these definitions, and has the folder track them. */
export async function planNewFiles(
  db: Db,
  target: Target,
  { searched, rows }: Survey,
  wanted: readonly Definition[],
  adopt: boolean,
): Promise<ImportStep[]> {
  if (wanted.length === 0) return [];
  const paths = new Set(wanted.map(({ files }) => prefixOf(target) + files[0].path));
  const { steps } = await planImport(db, { files: searched, named: [], adopt });
  const here = new Set(
    rows.map(({ design, installation }) => `${design.id} ${installation.format}`),
  );
  const inUse = await db.installation.findMany({
    where: { isCurrent: true, target: { archivedAt: null } },
    select: { designId: true },
  });
  const tracked = new Set(inUse.map(({ designId }) => designId));

  return [...steps]
    .filter(({ sourcePath }) => paths.has(sourcePath))
    .map((step) => {
      // A namesake must not replace the draft that another file depends on, nor a copy take its place.
      const isTaken =
        here.has(`${step.designId} ${step.content.format}`) ||
        (step.replaces && tracked.has(step.designId));
      return { ...(isTaken ? apart(step) : step), linkedTo: target.id };
    });
}

function apart(step: ImportStep): ImportStep {
  const slug = slugFor(summarise(step.content).name || step.slug);
  const notes = [`It is like ${step.slug}, which has a file of its own. Both are kept.`];
  return { ...step, designId: randomUUID(), slug, action: "create", replaces: false, notes };
}
