import { z } from "zod";
import type { Content, SourceFiles } from "@/lib/formats/content";
import type { SourceFile } from "@/lib/formats/source-file";
import { movedFiles } from "@/lib/formats/team/convert-team";

/** `root` is what a team's paths continue. It is empty, or ends with a slash. */
const detailSchema = z.object({ inPlace: z.object({ root: z.string() }) });

/** Set for files that a linked folder already had. They stay where their authors put them. */
export function inPlaceOf(detail: unknown): { root: string } | null {
  return detailSchema.safeParse(detail).data?.inPlace ?? null;
}

/** A design's own files, at the paths that the folder has for them. */
export function filesInPlace(
  content: Content,
  root: string,
  [recorded]: readonly SourceFile[],
): SourceFiles {
  const [definition, ...rest] = movedFiles(content.files, (path) => root + path);
  const placed = { ...definition, path: recorded?.path ?? definition.path };
  return content.kind === "agent" ? [placed] : [placed, ...rest];
}
