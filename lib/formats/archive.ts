import { Inflate, inflateSync, type Zippable, zipSync } from "fflate";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";
import { plural } from "@/lib/text/plural";
import { segmentsOf } from "./paths";
import type { RawFile } from "./source-file";
import { crc32, damaged, readZipDirectory, type ZipEntry } from "./zip-directory";

const STORED = 0;
const DEFLATED = 8;
const UNIX = 3;
const UNIX_FILE = 0o100000;

/** Deflate expands at most about a thousandfold, so one step yields no more than 16 MB. */
const STEP_BYTES = 16 * 1024;
const MOST_A_STEP = STEP_BYTES * 1024;

/** A fixed date makes the same files give the same archive. */
const PACKED_ON = new Date(2000, 0, 1);

export function isArchive(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** What is left of the limits for archives that are given together. Unpacking draws on it. */
export interface Allowance {
  bytes: number;
  entries: number;
}

export function fullAllowance(): Allowance {
  return { bytes: LIMITS.archiveBytes, entries: LIMITS.archiveEntries };
}

export function unpackArchive({ bytes }: RawFile, left = fullAllowance()): Result<RawFile[]> {
  const directory = readZipDirectory(bytes);
  if (!directory.ok) return directory;
  for (const entry of directory.value) {
    const allowed = vet(entry);
    if (!allowed.ok) return allowed;
  }
  const entries = directory.value.filter(({ name }) => !/[/\\]$/.test(name) && !isMacClutter(name));
  const declared = entries.reduce((sum, { size }) => sum + size, 0);
  if (declared > LIMITS.archiveBytes) {
    return fail(
      "limit",
      "The archive unpacks to more than the limit of 100 MB.",
      "Zip only the folder that holds the definitions.",
    );
  }
  if (declared > left.bytes || entries.length > left.entries) {
    const limit = declared > left.bytes ? "100 MB" : "20,000 entries";
    const message = `Together, the archives unpack to more than the limit of ${limit}.`;
    return fail("limit", message, "Give this one by itself.");
  }
  left.bytes -= declared;
  left.entries -= entries.length;

  const files: RawFile[] = [];
  for (const entry of entries) {
    const unpacked = unpackEntry(entry);
    if (!unpacked.ok) {
      // Or a thousand small archives could each inflate this much before their sizes proved false.
      left.bytes -= Math.min(entry.data.length * 1024, MOST_A_STEP);
      return unpacked;
    }
    files.push({ path: segmentsOf(entry.name).join("/"), bytes: unpacked.value });
  }
  return ok(files);
}

export function packArchive(
  files: readonly (RawFile & { mode?: number | undefined })[],
): Uint8Array {
  const entries: Zippable = Object.fromEntries(
    files.map(({ path, bytes, mode }) => [
      path,
      mode === undefined ? bytes : [bytes, { os: UNIX, attrs: (UNIX_FILE | mode) << 16 }],
    ]),
  );
  return zipSync(entries, { mtime: PACKED_ON });
}

function vet({ name, isLink, isEncrypted, method }: ZipEntry): Result<null> {
  const refuse = (cause: string, remedy: string) =>
    fail("invalid", `The archive's entry “${name}” ${cause}.`, remedy);
  const fromInside = "Zip the folder again from inside it.";
  if (/^(?:[/\\]|[a-z]:)/i.test(name)) return refuse("has an absolute path", fromInside);
  if (segmentsOf(name).includes(".."))
    return refuse("leads out of the archive with `..`", fromInside);
  if (isLink) return refuse("is a link", "Zip the file that it points to instead.");
  if (isEncrypted) return refuse("is encrypted", "Zip the files again without a password.");
  if (method !== STORED && method !== DEFLATED) {
    return refuse(
      "uses a compression that Muster does not read",
      "Zip the files again with Deflate.",
    );
  }
  return ok(null);
}

function isMacClutter(name: string): boolean {
  return segmentsOf(name).some((segment) => segment === "__MACOSX" || segment.startsWith("._"));
}

function unpackEntry(entry: ZipEntry): Result<Uint8Array> {
  const bytes = inflateAtOnce(entry);
  if (!bytes) return unpackInSteps(entry);
  return crc32(bytes) === entry.checksum ? ok(bytes) : damaged();
}

/**
 * A stream takes some 160 KB of buffers for each entry, so one that is a single step goes straight
 * into place. Null for any other, and for one that is not as it declares: the stream says why.
 */
function inflateAtOnce({ method, data, size }: ZipEntry): Uint8Array | null {
  if (method !== DEFLATED || data.length > STEP_BYTES) return null;
  try {
    // What does not fit is dropped, so it takes a spare byte to tell that there was more.
    const bytes = inflateSync(data, { out: new Uint8Array(size + 1) });
    return bytes.length === size ? bytes : null;
  } catch {
    return null;
  }
}

/** The declared sizes were within the limit. Inflating stops as soon as one proves false. */
function unpackInSteps({ name, method, data, size, checksum }: ZipEntry): Result<Uint8Array> {
  const bytes = new Uint8Array(size);
  let length = 0;
  const take = (chunk: Uint8Array) => {
    if (length + chunk.length <= size) bytes.set(chunk, length);
    length += chunk.length;
  };
  try {
    const inflate = method === DEFLATED ? new Inflate(take) : { push: take };
    for (let at = 0; at < data.length && length <= size; at += STEP_BYTES) {
      inflate.push(data.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= data.length);
    }
  } catch {
    return damaged();
  }
  if (length > size) {
    return fail(
      "limit",
      `The archive's entry “${name}” unpacks to more than the ${plural(size, "byte")} it declares, so it could pass the limit of 100 MB.`,
      "Zip the files again.",
    );
  }
  return length === size && crc32(bytes) === checksum ? ok(bytes) : damaged();
}
