import fs from "node:fs";
import { decodeFile } from "@/lib/formats/encoding";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";
import { explainDiskError, systemCodeOf } from "../disk/disk-failure";

const REMEDY = "Mend it or remove it.";

/** A file's text, or null where there is no such file. */
export function readText(file: string): Result<string | null> {
  try {
    const stats = fs.statSync(file);
    if (!stats.isFile()) return fail("unreadable", "It is not a file.", REMEDY);
    if (stats.size > LIMITS.fileBytes) return fail("limit", "It is over 2 MB.", REMEDY);
    const decoded = decodeFile({ path: file, bytes: fs.readFileSync(file) });
    return decoded.ok ? ok(decoded.value.text) : fail("unreadable", decoded.error.message, REMEDY);
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(systemCodeOf(error))) return ok(null);
    const { message, remedy } = explainDiskError(error);
    return fail("unreadable", message, remedy);
  }
}
