import fs from "node:fs";
import path from "node:path";
import { decodeFile, encodeFile } from "@/lib/formats/encoding";
import type { FormatIndex, IndexEntry } from "@/lib/formats/format";
import type { SourceFile } from "@/lib/formats/source-file";
import { fail, ok, type Result } from "@/lib/result";
import { isInside } from "./confine";
import { explainDiskError } from "./disk-failure";
import { readBounded } from "./read-bounded";
import { rewriteFile, writeFiles } from "./write-files";

export interface IndexUpdate {
  /** Absolute. */
  path: string;
  /** `foreign` is an index that a person wrote, which is not Muster's to change. */
  outcome: Result<"written" | "unchanged" | "foreign">;
}

type Entries = readonly IndexEntry[];

/** Enters agents in a format's index, at whichever of its paths the project already uses. */
export function updateIndex(root: string, index: FormatIndex, entries: Entries): IndexUpdate {
  const found = index.paths.find((candidate) => fs.existsSync(path.join(root, candidate)));
  const file = path.resolve(root, found ?? index.paths[0]);
  const outcome = found ? amend(root, file, index, entries) : create(root, index, entries);
  return { path: file, outcome };
}

function create(root: string, index: FormatIndex, entries: Entries): IndexUpdate["outcome"] {
  const text = index.update(null, entries);
  if (text === null) return ok("foreign");
  const file: SourceFile = { path: index.paths[0], text, encoding: "utf-8" };
  const written = writeFiles(root, [{ path: file.path, bytes: encodeFile(file) }], {
    force: false,
  });
  return written.ok ? ok("written") : written;
}

function amend(
  root: string,
  file: string,
  index: FormatIndex,
  entries: Entries,
): IndexUpdate["outcome"] {
  const existing = readIndex(root, file);
  if (!existing.ok) return existing;
  const text = index.update(existing.value.text, entries);
  if (text === null) return ok("foreign");
  if (text === existing.value.text) return ok("unchanged");
  const written = rewriteFile(file, encodeFile({ ...existing.value, text }));
  return written.ok ? ok("written") : written;
}

function readIndex(root: string, file: string): Result<SourceFile> {
  try {
    // The index is changed without --force, so a link must not carry that change elsewhere.
    if (!isInside(fs.realpathSync.native(root), fs.realpathSync.native(file))) {
      const message = "The index is a link to a file outside the output folder.";
      return fail("forbidden", message, "Enter the agents there by hand, or replace the link.");
    }
    return decodeFile({ path: file, bytes: readBounded(file) });
  } catch (error) {
    const { message, remedy } = explainDiskError(error);
    return fail("unreadable", `The index could not be read. ${message}`, remedy);
  }
}
