import { z } from "zod";
import type { Content } from "@/lib/formats/content";
import type { ExportSource } from "@/lib/formats/export-item";
import { ANY_FORMAT_IDS, type AnyFormatId, isAgentFormat } from "@/lib/formats/format-id";
import { planExport } from "@/lib/formats/plan-export";
import { DIALECTS } from "@/lib/formats/team/team-format";
import { describeFailure, fail, ok, type Result } from "@/lib/result";
import { db } from "../database/client";
import { parseContent } from "../database/stored-content";
import { type Design, findDesign } from "../design/find-design";
import { readDraft } from "../draft/read-draft";
import { launchShownTo } from "../mcp/read-launch";
import { defineUseCase } from "../use-case";
import { findVersion } from "../version/find-version";
import { readStanding } from "./read-standing";

const editionSchema = z.union([z.enum(["live", "draft"]), z.number().int()]);
export type Edition = z.infer<typeof editionSchema>;

/** The files and losses of designs in one format. The door decides where they go. */
export const exportDesigns = defineUseCase({
  permission: "read",
  input: z.object({
    /** Left out, it is every design that has the edition and can take the format. */
    slugs: z.array(z.string()).optional(),
    edition: editionSchema.default("live"),
    to: z.enum(ANY_FORMAT_IDS),
    dialect: z.enum(DIALECTS).optional(),
    allowWider: z.boolean().default(false),
  }),
  async run(actor, { slugs, edition, to, dialect, allowWider }) {
    const sources: ExportSource[] = [];
    const missing: { slug: string; message: string }[] = [];
    for (const slug of new Set(slugs ?? (await everySlug(edition, to)))) {
      const design = await findDesign(db(), slug);
      const content = design.ok ? await readEdition(design.value, edition) : design;
      const keepsRecords = to === "guild" && design.ok;
      const standing = keepsRecords ? await readStanding(db(), design.value, edition) : undefined;
      if (content.ok) sources.push({ label: slug, content: content.value, standing });
      else missing.push({ slug, message: describeFailure(content.error) });
    }
    const launch = launchShownTo(actor);
    const { items } = planExport(sources, to, { allowWider, dialect, launch });
    return ok({ items, missing, launch });
  },
});

async function everySlug(edition: Edition, to: AnyFormatId): Promise<string[]> {
  const designs = await db().design.findMany({
    where: {
      kind: isAgentFormat(to) ? undefined : "team",
      archivedAt: null,
      liveVersionId: edition === "live" ? { not: null } : undefined,
    },
    select: { slug: true },
    orderBy: { slug: "asc" },
  });
  return designs.map(({ slug }) => slug);
}

async function readEdition(design: Design, edition: Edition): Promise<Result<Content>> {
  if (edition === "draft") return ok((await readDraft(db(), design)).content);
  if (edition !== "live") {
    const version = await findVersion(db(), design, edition);
    return version.ok ? ok(parseContent(version.value.content)) : version;
  }
  if (!design.liveVersionId) {
    return fail(
      "not_found",
      `${design.slug} is not published.`,
      "Publish it, or export its draft.",
    );
  }
  const live = await db().version.findUniqueOrThrow({ where: { id: design.liveVersionId } });
  return ok(parseContent(live.content));
}
