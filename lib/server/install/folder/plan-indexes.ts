import { decodeFile, encodeFile } from "@/lib/formats/encoding";
import type { FormatIndex, IndexEntry } from "@/lib/formats/format";
import { isAgentFormat } from "@/lib/formats/format-id";
import { FORMATS } from "@/lib/formats/formats";
import { indexesFor } from "@/lib/formats/indexes";
import { fail, ok, type Result } from "@/lib/result";
import { type FileStep, replacement, restoration } from "./file-step";
import type { Folder, PlannedDesign } from "./plan-design";
import type { OnDisk } from "./read-folder";

export interface IndexWork {
  entries: IndexEntry[];
  /** The paths of files that are going, whose entries go with them. */
  gone: string[];
}

/** What each catalog or registry gains and loses. */
export function indexWork(designs: readonly PlannedDesign[]): Map<FormatIndex, IndexWork> {
  const work = new Map<FormatIndex, IndexWork>();
  const workOn = (index: FormatIndex): IndexWork => {
    const known = work.get(index) ?? { entries: [], gone: [] };
    work.set(index, known);
    return known;
  };
  for (const { layout, hosts, steps } of designs.filter(({ refused }) => refused === null)) {
    const released = steps.filter(({ isReleased, shown }) => isReleased && shown.change !== "left");
    for (const { format, files } of hosts) {
      const entries = layout.hosts.get(format)?.indexed ?? [];
      for (const index of indexesFor(format, entries)) workOn(index).entries.push(...entries);
      const gone = released.flatMap(({ shown }) => (files.includes(shown) ? shown.path : []));
      if (!isAgentFormat(format) || gone.length === 0) continue;
      const { index, skillIndex } = FORMATS[format];
      for (const one of [index, skillIndex]) if (one) workOn(one).gone.push(...gone);
    }
  }
  return work;
}

/** A step, or the path of an index that is not Muster's to change, or null for nothing to do. */
export function planIndex(
  index: FormatIndex,
  work: IndexWork,
  { reader, originals }: Folder,
): Result<FileStep | { foreign: string } | null> {
  const found = index.paths.map((path) => ({ path, read: reader.read(path) }));
  const { path, read } = found.find((one) => !one.read.ok || one.read.value) ?? {
    path: index.paths[0],
    read: ok<OnDisk | null>(null),
  };
  const hasEntries = work.entries.length > 0;
  if (!read.ok) return hasEntries ? read : ok(null);
  const onDisk = read.value;
  if (onDisk && !onDisk.file && hasEntries) {
    return fail("unreadable", `${path} cannot be read as text.`, "Save it as UTF-8.");
  }

  const existing = onDisk?.file?.text ?? null;
  const encoding = onDisk?.file?.encoding ?? "utf-8";
  const recorded = originals.files.get(path);
  const decoded = recorded && decodeFile({ path, bytes: recorded.bytes });
  const without = (paths: readonly string[]): string | null => {
    if (existing === null || recorded === undefined || !index.remove) return existing;
    return index.remove(existing, paths, decoded?.ok ? decoded.value.text : null);
  };
  // People edit an index between installs, so its original is what it is now, less Muster's part.
  const base = without([...originals.files.keys()]);
  const cleared = without(work.gone.filter((gone) => originals.files.has(gone)));
  const text = hasEntries ? index.update(cleared, work.entries) : cleared;
  if (text === null) {
    if (hasEntries) return ok({ foreign: path });
    return ok(onDisk?.file ? restoration(path, onDisk, null) : null);
  }
  const step = replacement({ path, text, encoding }, onDisk);
  if (!hasEntries && step.shown.change === "unchanged") return ok(null);
  const original =
    onDisk && base !== null
      ? { bytes: encodeFile({ path, text: base, encoding }), mode: onDisk.mode }
      : null;
  return ok({ ...step, original, isReleased: !hasEntries && text === base });
}
