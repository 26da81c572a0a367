import type { SourceFile } from "@/lib/formats/source-file";
import { describeFailure, fail, ok, type Result } from "@/lib/result";
import { inPlaceOf } from "@/lib/ship/drift-place";
import type { Consent, HostPlan } from "@/lib/ship/plan";
import type { Delivery } from "../destination";
import { installedFile } from "../installed-file";
import { type FileStep, removalStep, writeStep } from "./file-step";
import type { Layout } from "./lay-out";
import type { Originals } from "./originals";
import type { FolderReader } from "./read-folder";

export interface PlannedDesign {
  layout: Layout;
  hosts: HostPlan[];
  refused: string | null;
  steps: FileStep[];
  consents: Consent[];
  deliveries: Delivery[];
}

export interface Folder {
  reader: FolderReader;
  originals: Originals;
}

/** Compares a design's layout with what Muster left in the folder, and with what is there now. */
export function planDesign(layout: Layout, folder: Folder): PlannedDesign {
  const found = layout.refused === null ? stepsOf(layout, folder) : null;
  if (!found?.ok) {
    const hosts = [...layout.hosts].map(([format, { losses }]) => ({ format, files: [], losses }));
    const refused = found ? describeFailure(found.error) : layout.refused;
    return { layout, hosts, refused, steps: [], consents: [], deliveries: [] };
  }
  const steps = [...found.value.values()];
  const { design, installed } = layout.shipment;
  const { slug } = design;
  const consents = steps.flatMap(consentFor);
  const deliveries: Delivery[] = [];
  const formats = new Set([...layout.hosts.keys(), ...installed.map(({ format }) => format)]);
  const hosts = [...formats].map((format): HostPlan => {
    const placed = layout.hosts.get(format);
    const before = installed.find((one) => one.format === format);
    const paths = new Set([placed, before].flatMap((one) => one?.files.map(pathOf) ?? []));
    const files = [...paths].flatMap((path) => found.value.get(path)?.shown ?? []);
    if (!placed) return { format, files, losses: [] };

    const kept = before?.files.filter(({ path }) => placed.kept.includes(path)) ?? [];
    const recorded = [...placed.files.map(installedFile), ...kept];
    deliveries.push({ slug, format, files: recorded, detail: before?.detail ?? null });
    if (placed.widening && files.some(({ change }) => change !== "unchanged")) {
      const message = `${slug}: ${placed.widening}`;
      consents.push({ id: `wider_access:${slug}:${format}`, kind: "wider_access", message });
    }
    return { format, files, losses: placed.losses };
  });
  return { layout, hosts, refused: null, steps, consents, deliveries };
}

function pathOf({ path }: SourceFile): string {
  return path;
}

function stepsOf(
  { shipment: { wanted, installed }, hosts }: Layout,
  { reader, originals }: Folder,
): Result<Map<string, FileStep>> {
  const placed = [...hosts.values()];
  const staying = new Set(placed.flatMap(({ files, kept }) => [...files.map(pathOf), ...kept]));
  const steps = new Map<string, FileStep>();
  for (const { files, detail } of installed) {
    for (const held of files.filter(({ path }) => !staying.has(path))) {
      const onDisk = reader.read(held.path);
      // A file that has become a link to elsewhere, or a folder, must not block the way out.
      if (!onDisk.ok) continue;
      // A linked team's own file goes when its draft drops it, but never at an uninstall.
      const own = wanted ? null : undefined;
      const original = inPlaceOf(detail) ? own : originals.files.get(held.path);
      steps.set(held.path, removalStep(held, { onDisk: onDisk.value, original }));
    }
  }

  const heldAt = new Map(installed.flatMap(({ files }) => files).map((one) => [one.path, one]));
  for (const file of placed.flatMap(({ files }) => files)) {
    const { path } = file;
    const onDisk = reader.read(path);
    if (!onDisk.ok) return onDisk;
    const held = heldAt.get(path);
    const twin = held ? null : reader.twinOf(path);
    if (twin && steps.get(twin)?.shown.change !== "delete") {
      const message = `${twin} differs from ${path} only in case, and many disks cannot hold both.`;
      return fail("conflict", message, "Rename that file or the design.");
    }
    const original = originals.files.get(path);
    const step = writeStep(file, { onDisk: twin ? null : onDisk.value, held, original });
    if (step.overwrites === "edit" && wanted?.version === null) {
      return fail("conflict", `${path} has been changed on disk.`, "Pull it first.");
    }
    steps.set(path, twin ? { ...step, change: { ...step.change, expected: undefined } } : step);
  }
  return ok(steps);
}

function consentFor({ shown: { path }, overwrites }: FileStep): Consent[] {
  if (!overwrites) return [];
  const message =
    overwrites === "edit"
      ? `${path} has been changed on disk, and replacing it loses that change. To keep it, pull it into the studio first.`
      : `${path} is there already, and Muster did not write it. If it is replaced, uninstalling brings it back.`;
  return [{ id: `replace_file:${path}`, kind: "replace_file", message }];
}
