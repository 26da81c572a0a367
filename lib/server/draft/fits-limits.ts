import type { Content } from "@/lib/formats/content";
import { encodeFile } from "@/lib/formats/encoding";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";

export function fitsLimits({ files, sidecar }: Content): Result<void> {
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
