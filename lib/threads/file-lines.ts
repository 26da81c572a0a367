import type { SourceFile } from "@/lib/formats/source-file";
import { fingerprint } from "./fingerprint";

export interface FileLines {
  lines: string[];
  fingerprints: string[];
}

const known = new WeakMap<SourceFile, FileLines>();

/** Without their line ends, so that a change from LF to CRLF moves no thread. */
export function fileLines(file: SourceFile): FileLines {
  const found = known.get(file);
  if (found) return found;
  const lines = file.text.split(/\r\n|\r|\n/);
  const made = { lines, fingerprints: lines.map(fingerprint) };
  known.set(file, made);
  return made;
}

export function standsOnce(fingerprints: readonly string[], index: number): boolean {
  const own = fingerprints[index] ?? "";
  return fingerprints.indexOf(own) === fingerprints.lastIndexOf(own);
}
