import { summarise } from "@/lib/design/kinds";
import type { Content } from "@/lib/formats/content";
import type { AnyFormatId } from "@/lib/formats/format-id";
import type { SourceFile } from "@/lib/formats/source-file";
import { inPlaceOf } from "@/lib/ship/drift-place";
import type { Target } from "@/lib/ship/target";
import type { Db } from "../database/client";
import { filesHash, parseContent, storeContent } from "../database/stored-content";
import { prefixOf } from "./prefix-of";

/** When the file that a design was imported from gets a new base, so does the next plain import. */
export async function keepImportBase(
  tx: Db,
  target: Target,
  designId: string,
  {
    format,
    files,
    detail,
  }: { format: AnyFormatId; files: readonly SourceFile[]; detail?: unknown },
): Promise<void> {
  const place = inPlaceOf(detail);
  const [definition, ...rest] = files;
  if (!place || !definition) return;
  const where = { id: designId, sourcePath: prefixOf(target) + definition.path };
  const design = await tx.design.findFirst({ where, select: { importedContent: true } });
  const last = design?.importedContent ? parseContent(design.importedContent) : null;
  if (last?.format !== format) return;

  const bundled = rest.map((file) => ({ ...file, path: file.path.slice(place.root.length) }));
  const content: Content = {
    ...last,
    files: [{ ...definition, path: last.files[0].path }, ...(last.kind === "team" ? bundled : [])],
  };
  await tx.design.updateMany({
    where,
    data: {
      importedContent: storeContent(content).json,
      importedHash: filesHash(content),
      importedName: summarise(content).name,
    },
  });
}
