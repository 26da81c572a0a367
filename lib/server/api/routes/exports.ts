import { type ApiResult, refuse } from "@/lib/api/errors";
import { OPERATIONS } from "@/lib/api/operations";
import { packArchive } from "@/lib/formats/archive";
import { encodeFile } from "@/lib/formats/encoding";
import { type ExportItem, needsFormulas } from "@/lib/formats/export-item";
import type { AnyFormatId } from "@/lib/formats/format-id";
import { fileNameOf } from "@/lib/formats/paths";
import { sharedFiles } from "@/lib/formats/shared-files";
import type { SourceFile } from "@/lib/formats/source-file";
import { fail, ok, type Result } from "@/lib/result";
import { formulaConfig } from "@/lib/ship/formula-config/formula-config";
import { exportDesigns } from "../../export/export-designs";
import { resolveEdition } from "../../version/resolve-edition";
import { type Call, defineHandler } from "../handler";

interface Exported extends ExportItem {
  slug: string;
  version: number | null;
  format: AnyFormatId;
  sharedFiles: SourceFile[];
  notes: string[];
}

export const getVersionRoute = defineHandler(OPERATIONS.getVersion, async (call) => {
  const exported = await exportOne(call);
  return exported.ok ? ok({ body: exported.value }) : exported;
});

export const getVersionFileRoute = defineHandler(OPERATIONS.getVersionFile, async (call) => {
  const exported = await exportOne(call);
  if (!exported.ok) return exported;
  const file = chooseFile(exported.value, call.query.path);
  if (!file.ok) return file;
  const type = `text/plain; charset=${file.value.encoding.replace("-bom", "")}`;
  const headers = download(exported.value, fileNameOf(file.value.path), type);
  return ok({ body: encodeFile(file.value), headers });
});

export const getVersionZipRoute = defineHandler(OPERATIONS.getVersionZip, async (call) => {
  const exported = await exportOne(call);
  if (!exported.ok) return exported;
  const { slug, format } = exported.value;
  const files = [...exported.value.files, ...exported.value.sharedFiles];
  return ok({
    body: packArchive(files.map((file) => ({ path: file.path, bytes: encodeFile(file) }))),
    headers: download(exported.value, `${slug}-${format}.zip`, "application/zip"),
  });
});

async function exportOne({
  actor,
  params: { slug, version },
  query,
}: Call<typeof OPERATIONS.getVersion>): Promise<ApiResult<Exported>> {
  const resolved = await resolveEdition(actor, { slug, edition: version });
  if (!resolved.ok) return resolved;
  const { edition } = resolved.value;
  const { format = resolved.value.format, dialect, allowWider } = query;
  if (dialect && format !== "openclaw") {
    return fail("invalid", "`dialect` goes only with `format=openclaw`.", "Leave it out.");
  }
  const request = { slugs: [slug], edition, to: format, dialect, allowWider };
  const exported = await exportDesigns(actor, request);
  if (!exported.ok) return exported;
  const [item] = exported.value.items;
  if (!item) throw new Error(`${slug} was found, but not exported.`);
  if (item.refused === null) {
    const number = edition === "draft" ? null : edition;
    const config = needsFormulas([item]) ? formulaConfig(format, exported.value.launch) : null;
    const shared = sharedFiles(format, [item], config?.settings);
    const notes = config?.notes ?? [];
    return ok({ ...item, slug, format, version: number, sharedFiles: shared, notes });
  }
  return item.awaitsConsent
    ? refuse("widens", item.refused, "Choose another format, or accept it with `allowWider=true`.")
    : refuse("unconvertible", item.refused, "Leave `format` out to read it as it is kept.");
}

/** An agent's first file is its definition. No one file stands for a team. */
function chooseFile(exported: Exported, path: string | undefined): Result<SourceFile> {
  const { kind, files } = exported;
  if (path === undefined && (kind === "agent" || files.length === 1)) return ok(files[0]);
  const file = files.find((each) => each.path === path);
  if (file) return ok(file);
  const remedy = `Take the zip, or set \`path\` to one of: ${files.map((each) => each.path).join(", ")}.`;
  return path === undefined
    ? fail("invalid", `In this format the team is ${files.length} files.`, remedy)
    : fail("not_found", `It has no file \`${path}\`.`, remedy);
}

function download({ losses }: Exported, name: string, type: string): Record<string, string> {
  const plain = name.replace(/[^\w.-]/g, "_");
  const exact = plain === name ? name : Buffer.from(name).toString("hex").replace(/../g, "%$&");
  return {
    "Content-Type": type,
    "Content-Disposition": `attachment; filename="${plain}"; filename*=UTF-8''${exact}`,
    "Muster-Losses": String(losses.length),
  };
}
