import { z } from "zod";
import type { ExportItem } from "@/lib/formats/export-item";
import { ANY_FORMAT_IDS, type AnyFormatId } from "@/lib/formats/format-id";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { launchShownTo } from "../mcp/read-launch";
import { defineUseCase } from "../use-case";
import { exportDesigns } from "./export-designs";

/** Exports each design in the format that it is kept in, a part for each format. */
export const exportOwnFormats = defineUseCase({
  permission: "read",
  input: z.object({
    slugs: z.array(z.string()),
    edition: z.enum(["live", "draft"]),
    allowWider: z.boolean().default(false),
  }),
  async run(actor, { slugs, ...request }) {
    const drafts = await db().draft.findMany({
      select: { format: true, design: { select: { slug: true } } },
    });
    const formats = new Map(drafts.map(({ design, format }) => [design.slug, format]));
    const parts: { to: AnyFormatId; items: ExportItem[] }[] = [];
    const missing: { slug: string; message: string }[] = [];
    for (const to of ANY_FORMAT_IDS) {
      // An unknown slug goes with any one format, whose export names it as missing.
      const own = slugs.filter((slug) => (formats.get(slug) ?? "muster") === to);
      if (own.length === 0) continue;
      const exported = await exportDesigns(actor, { ...request, slugs: own, to });
      if (!exported.ok) return exported;
      parts.push({ to, items: exported.value.items });
      missing.push(...exported.value.missing);
    }
    return ok({ parts, missing, launch: launchShownTo(actor) });
  },
});
