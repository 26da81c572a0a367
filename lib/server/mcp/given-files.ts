import { z } from "zod";
import { encodeFile } from "@/lib/formats/encoding";
import { type AnyFormatId, isAgentFormat } from "@/lib/formats/format-id";
import { FORMATS } from "@/lib/formats/formats";
import type { RawFile } from "@/lib/formats/source-file";
import { LIMITS } from "@/lib/limits";
import { slugify } from "@/lib/text/slugify";

const isSmall = (text: string): boolean => Buffer.byteLength(text) <= LIMITS.fileBytes;

export const textSchema = z.string().refine(isSmall, "It is over the limit of 2 MB a file.");

export const givenFilesSchema = z
  .array(
    z.strictObject({
      path: z.string().min(1).max(500).describe("Relative, with forward slashes."),
      text: textSchema.describe("The file's whole text."),
    }),
  )
  .min(1)
  .max(LIMITS.mcpFiles)
  .refine(
    (files) => new Set(files.map(({ path }) => path)).size === files.length,
    "Two of them have the same path.",
  )
  .refine(
    (files) => Buffer.byteLength(files.map(({ text }) => text).join("")) <= LIMITS.mcpCallBytes,
    "Together they are over the limit of 8 MB a call.",
  );
export type GivenFile = z.infer<typeof givenFilesSchema>[number];

export function rawFileOf(file: GivenFile): RawFile {
  return { path: file.path, bytes: encodeFile({ ...file, encoding: "utf-8" }) };
}

/** Text that came with no path gets one that goes by its `name`, so that no rule objects to it. */
export function fileOfText(text: string, format: AnyFormatId | undefined): GivenFile {
  const stem = slugify(/^name *[:=](.{1,200})/m.exec(text)?.[1] ?? "") || "agent";
  return { path: stem + suffixOf(text, format), text };
}

function suffixOf(text: string, format: AnyFormatId | undefined): string {
  if (format) return isAgentFormat(format) ? FORMATS[format].suffix : ".yaml";
  if (/^[ \t\ufeff]*---\r?\n[\s\S]*?^---/m.test(text)) return ".md";
  if (/^developer_instructions *=/m.test(text)) return FORMATS.codex.suffix;
  return /^\s*(?:#[^\n]*\n\s*)*\w+:/.test(text) ? ".yaml" : ".md";
}
