import { z } from "zod";
import type { Content } from "@/lib/formats/content";
import { needsFormulas } from "@/lib/formats/export-item";
import { ANY_FORMAT_IDS, type AnyFormatId } from "@/lib/formats/format-id";
import { fail, ok, type Result } from "@/lib/result";
import { formulaConfig } from "@/lib/ship/formula-config/formula-config";
import { LOCAL_OWNER } from "../../actor/actor";
import { getDesign } from "../../design/get-design";
import { getDraft } from "../../draft/get-draft";
import { exportDesigns } from "../../export/export-designs";
import { getVersion } from "../../version/get-version";
import { designSchema, fileSchema, slugSchema, urlOf } from "../design-fields";
import { MCP_ACTOR } from "../mcp-actor";
import { defineTool } from "../mcp-tool";

const filesSchema = z.object({
  files: z.array(fileSchema).describe("The definition comes first."),
  losses: z
    .array(z.object({ field: z.string(), message: z.string(), widens: z.boolean() }))
    .describe("What the format cannot hold. Tell the user of any that `widens` its access."),
  settings: fileSchema
    .nullable()
    .describe("If it needs formula tools: the entry to merge into this file of the host's."),
  notes: z.array(z.string()),
});
type Files = z.infer<typeof filesSchema>;

export const readDesignTool = defineTool({
  name: "read-design",
  title: "Read a design",
  description:
    "Gives the files of one agent or team. By default that is its draft as it is kept, with the revision that save-draft needs. " +
    "With `format` it is converted for a host, with paths from a project's root. It writes nothing.",
  input: z.strictObject({
    slug: slugSchema.describe("As search-designs gives it."),
    edition: z.enum(["draft", "live"]).optional().describe("`live` is the published version."),
    version: z
      .number()
      .int()
      .min(1)
      .optional()
      .describe("A numbered version, in place of `edition`."),
    format: z.enum(ANY_FORMAT_IDS).optional().describe("Leave it out if you will edit the draft."),
    allowWider: z
      .boolean()
      .default(false)
      .describe("Convert it even if it gains tools in that format. Ask the user first."),
  }),
  output: z.object({
    design: designSchema,
    version: z.number().nullable().describe("Null for the draft."),
    revision: z.number().nullable().describe("The draft's, unless it was converted."),
    ...filesSchema.shape,
  }),
  async run({ slug, edition, version: numbered, format, allowWider }) {
    if (edition && numbered) {
      return fail("invalid", "Both `edition` and `version` are given.", "Give one of them.");
    }
    const heading = await getDesign(MCP_ACTOR, { slug });
    if (!heading.ok) return heading;
    const design = { ...heading.value, url: urlOf(heading.value) };
    const version = numbered ?? (edition === "live" ? design.live : null);
    if (edition === "live" && version === null) {
      return fail("not_found", `${design.slug} is not published.`, "Read its draft instead.");
    }
    if (format) {
      const files = await converted(slug, version ?? "draft", format, allowWider);
      return files.ok ? ok({ design, version, revision: null, ...files.value }) : files;
    }
    const kept: Result<{ content: Content; revision?: number }> = await (version === null
      ? getDraft(MCP_ACTOR, { slug })
      : getVersion(MCP_ACTOR, { slug, version }));
    if (!kept.ok) return kept;
    const { content, revision = null } = kept.value;
    const notes = design.archived ? ["It is archived, so it cannot be saved."] : [];
    return ok({
      design,
      version,
      revision,
      files: content.files,
      losses: [],
      settings: null,
      notes,
    });
  },
});

async function converted(
  slug: string,
  edition: number | "draft",
  to: AnyFormatId,
  allowWider: boolean,
): Promise<Result<Files>> {
  // As the owner, since the assistant runs on this machine and needs the command that works here.
  const exported = await exportDesigns(LOCAL_OWNER, { slugs: [slug], edition, to, allowWider });
  if (!exported.ok) return exported;
  const { items, missing, launch } = exported.value;
  const [item] = items;
  if (!item) return fail("not_found", missing[0]?.message ?? "", "Or read its draft.");
  if (item.refused !== null) {
    const remedy = item.awaitsConsent
      ? "If the user accepts that, call again with `allowWider`."
      : "Without `format` it can be read as it is kept.";
    return fail("invalid", item.refused, remedy);
  }
  const { settings = null, notes = [] } = needsFormulas(items) ? formulaConfig(to, launch) : {};
  const entry = settings && { path: settings.paths[0], text: settings.update(null) ?? "" };
  return ok({ files: item.files, losses: item.losses, settings: entry, notes });
}
