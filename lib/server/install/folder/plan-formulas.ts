import type { AnyFormatId } from "@/lib/formats/format-id";
import { describeFailure } from "@/lib/result";
import { type FormulaConfig, formulaConfig } from "@/lib/ship/formula-config/formula-config";
import { formulasIn } from "@/lib/ship/formula-config/formulas-in";
import type { ServerEntry } from "@/lib/ship/formula-config/server-entry";
import type { Target } from "@/lib/ship/target";
import { db } from "../../database/client";
import { findDesign } from "../../design/find-design";
import { readLaunch } from "../../mcp/read-launch";
import { readEdition } from "../../version/read-edition";
import type { StoredInstallation } from "../destination";
import { type FileStep, replacement, restoration } from "./file-step";
import type { Folder, PlannedDesign } from "./plan-design";

interface Planned {
  steps: FileStep[];
  notes: string[];
}

/** Enters the formula server in each host's settings, and takes it out after the last that needs it. */
export async function planFormulas(
  target: Target,
  designs: readonly PlannedDesign[],
  others: readonly StoredInstallation[],
  folder: Folder,
): Promise<Planned> {
  const layouts = designs.flatMap(({ layout, refused }) => (refused === null ? layout : []));
  const needing = layouts.flatMap(({ hosts }) =>
    [...hosts].flatMap(([format, { formulas = [] }]) => (formulas.length > 0 ? format : [])),
  );
  const earlier = layouts.flatMap(({ shipment }) => shipment.installed.map(({ format }) => format));
  const launch = readLaunch();
  const configs = new Map<AnyFormatId, FormulaConfig>();
  for (const format of new Set([...needing, ...earlier, ...others.map((it) => it.format)])) {
    configs.set(format, formulaConfig(format, launch, target.kind === "home" ? "home" : "project"));
  }
  const fileOf = (format: AnyFormatId): string | undefined =>
    configs.get(format)?.settings?.paths[0];

  const planned: Planned = { steps: [], notes: [] };
  // Some hosts share a file.
  const done = new Set<string | undefined>();
  for (const [format, { settings, notes }] of configs) {
    const isFirst = settings !== null && !done.has(fileOf(format));
    done.add(fileOf(format));
    if (needing.includes(format)) {
      const step = isFirst ? entering(settings, folder) : null;
      planned.notes.push(...(typeof step === "string" ? [step] : notes));
      if (step && typeof step !== "string") planned.steps.push(step);
    } else if (isFirst && earlier.includes(format)) {
      const step = leaving(settings, folder);
      const sharing = others.filter((it) => fileOf(it.format) === fileOf(format));
      if (step && !(await anyNeedsFormulas(sharing))) planned.steps.push(step);
    }
  }
  return { ...planned, notes: [...new Set(planned.notes)] };
}

/** A step, or why the file is left alone. */
function entering(settings: ServerEntry, { reader, originals }: Folder): FileStep | string {
  const isThere = (path: string): boolean => {
    const read = reader.read(path);
    return !read.ok || read.value !== null;
  };
  const path = settings.paths.find(isThere) ?? settings.paths[0];
  const read = reader.read(path);
  if (!read.ok) return `The formula server is not entered. ${describeFailure(read.error)}`;
  const onDisk = read.value;
  if (onDisk && !onDisk.file) return `The formula server is not entered: \`${path}\` is not text.`;
  const { text: existing = "", encoding = "utf-8" } = onDisk?.file ?? {};
  const text = settings.update(existing);
  if (text === null) return `\`${path}\` ${settings.whyLeft(existing)}`;

  const step = replacement({ path, text, encoding }, onDisk);
  const entry = settings.update(null);
  // Settings hold people's keys, so neither the plan nor the record gets more than the entry.
  const before = text === existing ? entry : onDisk && "";
  const shown = { ...step.shown, before, after: entry };
  if (text === existing || originals.files.has(path)) return { ...step, shown };
  return { ...step, shown, original: onDisk && { bytes: new Uint8Array(), mode: onDisk.mode } };
}

/** Only an entry that an install made, and that nobody has changed since. */
function leaving(settings: ServerEntry, { reader, originals }: Folder): FileStep | null {
  const path = settings.paths.find((one) => originals.files.has(one));
  const read = path === undefined ? null : reader.read(path);
  const onDisk = read?.ok ? read.value : null;
  if (path === undefined || !onDisk?.file) return null;
  const text = settings.without(onDisk.file.text);
  if (text === onDisk.file.text) return null;
  const isAllOurs = text === "" && originals.files.get(path) === null;
  const step = isAllOurs
    ? restoration(path, onDisk, null)
    : replacement({ ...onDisk.file, path, text: text || settings.blank }, onDisk);
  const shown = { ...step.shown, before: settings.update(null), after: isAllOurs ? null : "" };
  return { ...step, shown, isReleased: true };
}

async function anyNeedsFormulas(installations: readonly StoredInstallation[]): Promise<boolean> {
  for (const { slug, version } of installations) {
    const design = await findDesign(db(), slug);
    const content = design.ok ? await readEdition(db(), design.value, version ?? "draft") : design;
    if (content.ok && formulasIn(content.value).length > 0) return true;
  }
  return false;
}
