import { importBodySchema } from "@/lib/api/inputs";
import { fileTooLarge, TOO_MANY_FILES } from "@/lib/api/json-watch";
import { JSON_TYPE } from "@/lib/api/operation";
import { fullAllowance, isArchive, unpackArchive } from "@/lib/formats/archive";
import { segmentsOf } from "@/lib/formats/paths";
import type { RawFile } from "@/lib/formats/source-file";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";
import { parseWith } from "./parse-input";
import { mediaTypeOf, parseBody, readBytes, readJsonBytes } from "./read-body";
import { readMultipart } from "./read-multipart";

const LONGEST_PATH = 1_024;

export interface Upload {
  files: RawFile[];
  /** Those that were sent by themselves, with no folder, and so were meant as definitions. */
  named: string[];
  /** Zips inside zips, which are not opened. */
  skipped: string[];
}

/** The files of an import, with zips unpacked here, so that the limits hold for all of them together. */
export async function readUpload(request: Request): Promise<Result<Upload>> {
  const sent = await readSent(request);
  if (!sent.ok) return sent;
  const files: RawFile[] = [];
  const named: string[] = [];
  const allowance = fullAllowance();
  let bytes = 0;
  for (const file of sent.value) {
    const path = relativePath(file.path);
    if (!path.ok) return path;
    const entries = isArchive(path.value)
      ? unpackArchive(file, allowance)
      : ok([{ path: path.value, bytes: file.bytes }]);
    if (!entries.ok) return entries;
    if (!isArchive(path.value) && !path.value.includes("/")) named.push(path.value);
    for (const entry of entries.value) {
      files.push(entry);
      bytes += entry.bytes.length;
    }
    if (files.length > LIMITS.archiveEntries) return TOO_MANY_FILES;
    if (bytes > LIMITS.archiveBytes) {
      const message = "Together, the files unpack to more than the limit of 100 MB.";
      return fail("limit", message, "Send them in several requests.");
    }
  }
  const paths = files.map(({ path }) => path);
  const twin = paths.toSorted().find((path, at, sorted) => path === sorted[at + 1]);
  if (twin) {
    return fail("invalid", `Two files have the path \`${twin}\`.`, "Send each with its folder.");
  }
  const loose = files.filter(({ path }) => !isArchive(path));
  return ok({ files: loose, named, skipped: paths.filter(isArchive) });
}

async function readSent(request: Request): Promise<Result<RawFile[]>> {
  const type = mediaTypeOf(request);
  if (type === JSON_TYPE) return readListed(request);
  if (type === "multipart/form-data") return readMultipart(request);
  const bytes = await readBytes(request, LIMITS.archiveBytes);
  return bytes.ok ? ok([{ path: "body.zip", bytes: bytes.value }]) : bytes;
}

async function readListed(request: Request): Promise<Result<RawFile[]>> {
  const sent = await readJsonBytes(request, LIMITS.archiveBytes);
  const json = sent.ok ? parseBody(sent.value) : sent;
  const body = json.ok ? parseWith(importBodySchema, json.value) : json;
  if (!body.ok) return body;
  const files: RawFile[] = [];
  for (const { path, text, base64 } of body.value.files) {
    if ((text === undefined) === (base64 === undefined)) {
      return fail("invalid", `\`${path}\` needs \`text\` or \`base64\`.`, "Give one of the two.");
    }
    const bytes = base64 === undefined ? Buffer.from(text ?? "") : Buffer.from(base64, "base64");
    if (bytes.length > LIMITS.fileBytes) return fileTooLarge(`\`${path}\``);
    files.push({ path, bytes });
  }
  return ok(files);
}

/** Held to the rules of a zip's entries. */
function relativePath(path: string): Result<string> {
  const segments = segmentsOf(path).filter((segment) => segment !== ".");
  const isAstray = /^(?:[/\\]|[a-z]:)|\p{Cc}/iu.test(path) || segments.includes("..");
  if (!isAstray && segments.length > 0 && path.length <= LONGEST_PATH) {
    return ok(segments.join("/"));
  }
  const message = `\`${path.slice(0, LONGEST_PATH)}\` is not a plain relative path.`;
  return fail("invalid", message, "Give it from the project's root, with no `..`.");
}
