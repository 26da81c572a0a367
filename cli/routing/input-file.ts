import fs from "node:fs";
import type { FileError, RawFile } from "@/lib/formats/source-file";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";
import { explainDiskError } from "@/lib/server/disk/disk-failure";
import { shownPath } from "../output/shown-path";

/** What could be used of an input, with what could not, and remarks that fail nothing. */
export interface Reading<Value> {
  value: Value;
  errors: FileError[];
  warnings: FileError[];
}

/** A file or a pipe. It is read to one byte past the limit, which decoding then refuses. */
export async function readInputFile(file: string): Promise<Result<RawFile>> {
  const chunks: Buffer[] = [];
  try {
    for await (const chunk of fs.createReadStream(file, { end: LIMITS.fileBytes })) {
      chunks.push(chunk);
    }
  } catch (error) {
    const { message, remedy } = explainDiskError(error);
    return inFile(file, fail("unreadable", message, remedy));
  }
  return ok({ path: shownPath(file), bytes: Buffer.concat(chunks) });
}

/** Says in which file a failure lies. */
export function inFile<T>(file: string, result: Result<T>): Result<T> {
  if (result.ok) return result;
  const { code, message, remedy } = result.error;
  return fail(code, `${shownPath(file)}: ${message}`, remedy);
}
