import path from "node:path";
import { type ExportItem, needsFormulas } from "@/lib/formats/export-item";
import { type AnyFormatId, FORMAT_LABELS } from "@/lib/formats/format-id";
import { isProposed } from "@/lib/formats/guild/places";
import { NOT_LOADED, STILL_PROPOSED, teamLines } from "@/lib/formats/guild/team-lines";
import type { FileError } from "@/lib/formats/source-file";
import type { Dialect } from "@/lib/formats/team/team-format";
import { type ExportOutcome, writeExport } from "@/lib/server/disk/write-export";
import { type Launch, PORTABLE_LAUNCH } from "@/lib/ship/formula-config/launch";
import { plural } from "@/lib/text/plural";
import { designCount, errorLines, summaryLine } from "./output/file-lines";
import { paragraphs, toned } from "./output/line";
import { lossLines } from "./output/loss-lines";
import { progress } from "./output/progress";
import { type Report, statusOf } from "./output/report";
import { shownPath } from "./output/shown-path";

export interface DeliveryOptions {
  to: AnyFormatId;
  dialect?: Dialect;
  out: string;
  allowWider?: boolean;
  force?: boolean;
}

interface Plan {
  items: readonly ExportItem[];
  /** What could not be read, and so is not among the items. */
  errors: readonly FileError[];
  skipped: number;
  /** How the studio that has the formulas is started. */
  launch?: Launch;
}

/** Writes designs into a project and reports on it: the part that `convert` and `export` share. */
export async function deliver(
  { items, errors: unread, skipped, launch = PORTABLE_LAUNCH }: Plan,
  { to, out, force = false }: DeliveryOptions,
): Promise<Report> {
  const root = path.resolve(out);
  const outcome = writeExport(items, { to, root, force, onProgress: progress("Writing") });
  const failed = new Set(outcome.errors.map((error) => error.path));
  const formulas = needsFormulas(items.filter(({ label }) => !failed.has(label)))
    ? (await import("@/lib/server/mcp/write-formula-config")).writeFormulaConfig(root, to, launch)
    : { files: [], errors: [], notes: [] };
  const files = [...outcome.files, ...formulas.files];

  const pathsWhere = (changed: boolean): string[] =>
    files.filter((file) => file.changed === changed).map((file) => shownPath(file.path));
  const written = pathsWhere(true);
  const unchanged = pathsWhere(false);
  const errors = [
    ...unread,
    ...[...outcome.errors, ...formulas.errors].map((error) => ({
      ...error,
      path: shownPath(error.path),
    })),
  ];
  const notes = [
    ...outcome.foreignIndexes.map(foreignIndexNote),
    ...(to === "guild" ? guildNotes(outcome) : []),
    ...formulas.notes,
  ];
  const { losses } = outcome;

  const summary = [
    `${designCount(outcome.counts)} for ${FORMAT_LABELS[to]}`,
    `${plural(written.length, "file")} written`,
    unchanged.length > 0 && `${unchanged.length} already up to date`,
    losses.length > 0 && plural(losses.length, "loss", "losses"),
    errors.length > 0 && `${errors.length} refused`,
  ];
  return {
    status: statusOf({ usable: items.length, problems: errors.length }),
    json: { written, unchanged, losses, errors, notes, skipped },
    lines: () =>
      paragraphs(
        written.map((file) => [toned("green", "wrote"), " ", file]),
        lossLines(losses),
        errorLines(errors),
        notes.flatMap((note) => note.split("\n").map((line) => [line])),
        [summaryLine(summary, skipped)],
      ),
  };
}

function foreignIndexNote(file: string): string {
  return `${shownPath(file)} was written by a person and is left as it is. Add these agents to it.`;
}

function guildNotes({ files, listed }: ExportOutcome): string[] {
  const anyProposed = files.some((file) => isProposed(file.path.replaceAll(path.sep, "/")));
  return [
    ...(anyProposed ? [STILL_PROPOSED] : []),
    ...(listed.length > 0 ? [[NOT_LOADED, ...teamLines(listed)].join("\n")] : []),
  ];
}
