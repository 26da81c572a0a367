import { z } from "zod";
import { DESIGN_KINDS } from "@/lib/design/design-kind";
import { STAGES } from "@/lib/release/stage";
import { ok } from "@/lib/result";
import { openingOf } from "@/lib/text/clip";
import { listDesigns } from "../../design/list-designs";
import { designSchema, urlOf } from "../design-fields";
import { MCP_ACTOR } from "../mcp-actor";
import { defineTool } from "../mcp-tool";

const LONGEST_DESCRIPTION = 400;

export const searchDesignsTool = defineTool({
  name: "search-designs",
  title: "Search designs",
  description:
    "Finds agents and teams in the studio by words in their names, descriptions and prompts. " +
    "Drafts are included, and long descriptions are cut. With no query it lists them all by name. " +
    "To learn who should do a task, use recommend-agents instead.",
  input: z.strictObject({
    query: z.string().max(500).optional().describe("A few keywords, all of which must match."),
    kind: z.enum(DESIGN_KINDS).optional(),
    stage: z.enum(STAGES).optional(),
    liveOnly: z.boolean().default(false).describe("Only those with a published version."),
    limit: z.number().int().min(1).max(100).default(20).describe("How many on a page."),
    page: z.number().int().min(1).default(1),
  }),
  output: z.object({
    designs: z.array(designSchema),
    total: z.number().describe("How many match, on all pages."),
    nextPage: z.number().nullable(),
  }),
  async run({ query, kind, stage, liveOnly, limit, page }) {
    const q = query?.trim() || undefined;
    const live = liveOnly ? "yes" : undefined;
    const sort = q ? undefined : "name";
    const listed = await listDesigns(MCP_ACTOR, {
      q,
      kind,
      stage,
      live,
      sort,
      page,
      pageSize: limit,
    });
    if (!listed.ok) return listed;
    const { total, pages } = listed.value;
    // The library shows its last page for one past the end, which a model would take for more.
    const designs = (page > pages ? [] : listed.value.designs).map((design) => ({
      ...design,
      description: openingOf(design.description, LONGEST_DESCRIPTION),
      url: urlOf(design),
    }));
    return ok({ designs, total, nextPage: page < pages ? page + 1 : null });
  },
});
