import type { Content } from "@/lib/formats/content";
import { encodeFile } from "@/lib/formats/encoding";
import { isTooDeep } from "@/lib/formats/nesting";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";

const OUTSIDE_PROJECT = /^([a-z]:|[/\\])|(^|[/\\])\.\.([/\\]|$)/i;

export function fitsLimits({ kind, files, sidecar }: Content): Result<void> {
  // An export places an agent's definition itself, but writes every other file where it says.
  const astray = files
    .slice(kind === "agent" ? 1 : 0)
    .find(({ path }) => OUTSIDE_PROJECT.test(path));
  if (astray) {
    return fail("invalid", `${astray.path} lies outside the project.`, "Give it a relative path.");
  }
  if (files.length > LIMITS.archiveEntries) {
    return fail("limit", "The design has more than the limit of 20,000 files.", "Remove some.");
  }
  if (isTooDeep(sidecar)) {
    const message = `A field is nested deeper than the limit of ${LIMITS.nesting} levels.`;
    return fail("limit", message, "Flatten it.");
  }
  const parts = [
    ...files.map((file) => ({ name: file.path, bytes: encodeFile(file).length })),
    {
      name: "The text of the cases and answers",
      bytes: Buffer.byteLength(JSON.stringify(sidecar)),
    },
  ];
  const oversized = parts.find(({ bytes }) => bytes > LIMITS.fileBytes);
  if (!oversized) return ok(undefined);
  return fail("limit", `${oversized.name} is over the limit of 2 MB a file.`, "Shorten it.");
}
