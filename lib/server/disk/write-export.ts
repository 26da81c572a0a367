import path from "node:path";
import { encodeFile } from "@/lib/formats/encoding";
import type { ExportItem } from "@/lib/formats/export-item";
import type { AgentFormat, IndexEntry, Loss } from "@/lib/formats/format";
import { type AnyFormatId, isAgentFormat } from "@/lib/formats/format-id";
import { FORMATS } from "@/lib/formats/formats";
import { indexesFor } from "@/lib/formats/indexes";
import type { FileError } from "@/lib/formats/source-file";
import { describeFailure, fail, ok, type Result } from "@/lib/result";
import type { OnProgress } from "./collect-files";
import { removeIfUnchanged } from "./remove-if-unchanged";
import { updateIndex } from "./update-index";
import { holds } from "./write-atomically";
import { type WrittenFile, writeFiles } from "./write-files";

export interface ExportOptions {
  to: AnyFormatId;
  /** A project's root. */
  root: string;
  force: boolean;
  onProgress?: OnProgress;
}

/** Losses and errors carry their item's label as `path`. The other paths are absolute. */
export interface ExportOutcome {
  /** How many designs of each kind now stand in the project. */
  counts: Record<ExportItem["kind"], number>;
  files: WrittenFile[];
  losses: (Loss & { path: string })[];
  errors: FileError[];
  /** The agents that belong in the format's index. */
  listed: IndexEntry[];
  /** Indexes that a person wrote, and that therefore lack these agents. */
  foreignIndexes: string[];
}

/** Writes a planned export into a project. A design that is refused does not stop the rest. */
export function writeExport(items: readonly ExportItem[], options: ExportOptions): ExportOutcome {
  const files: WrittenFile[] = [];
  const errors: FileError[] = [];
  const entries: IndexEntry[] = [];
  const counts = { agent: 0, team: 0 };
  const format = isAgentFormat(options.to) ? FORMATS[options.to] : null;

  for (const [position, item] of items.entries()) {
    options.onProgress?.(position + 1, items.length);
    if (item.refused !== null) {
      const message =
        item.refused + (item.awaitsConsent ? " Pass --allow-wider to accept that." : "");
      errors.push({ path: item.label, line: 1, message });
      continue;
    }
    const written = writeItem(item, format, options);
    if (written.ok) {
      files.push(...written.value.files);
      entries.push(...written.value.entries);
      counts[item.kind]++;
    } else errors.push({ path: item.label, line: 1, message: describeFailure(written.error) });
  }

  const foreignIndexes: string[] = [];
  for (const index of indexesFor(options.to, entries)) {
    const { path: file, outcome } = updateIndex(options.root, index, entries);
    if (!outcome.ok) errors.push({ path: file, line: 1, message: describeFailure(outcome.error) });
    else if (outcome.value === "foreign") foreignIndexes.push(file);
    else files.push({ path: file, changed: outcome.value === "written" });
  }

  const losses = items.flatMap(({ label, losses }) =>
    losses.map((loss) => ({ path: label, ...loss })),
  );
  return { counts, files, losses, errors, listed: entries, foreignIndexes };
}

/** Gives its agents as the format's index should list them. */
function writeItem(
  item: ExportItem,
  format: AgentFormat | null,
  { root, force }: ExportOptions,
): Result<{ files: WrittenFile[]; entries: IndexEntry[] }> {
  const files = item.files.map((file) => ({ path: file.path, bytes: encodeFile(file) }));
  const written = writeFiles(root, files, { force });
  if (!written.ok) return written;
  if (!format?.index) return ok({ files: written.value, entries: [] });

  // An index must point at a file that loads, under the name that the file ended up with.
  const isIntact = files.every((file) => holds(path.resolve(root, file.path), file.bytes));
  const entries: IndexEntry[] = [];
  for (const entry of item.indexed) {
    const file = item.files.find((candidate) => candidate.path === entry.path) ?? item.files[0];
    const reading = format.read([file]);
    const failure = isIntact
      ? reading.failure
      : { message: "Its bytes have changed.", remedy: "Check the disk and write it again." };
    if (failure) {
      const problem = `${file.path} does not read back, so it is left out of the index.`;
      return fail("unreadable", `${problem} ${failure.message}`, failure.remedy);
    }
    entries.push({ ...entry, agent: { ...entry.agent, name: reading.agent.name } });
  }
  for (const left of item.movedFrom ?? []) removeIfUnchanged(root, left.path, encodeFile(left));
  return ok({ files: written.value, entries });
}
