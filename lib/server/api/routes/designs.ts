import { z } from "zod";
import { OPERATIONS } from "@/lib/api/operations";
import { ok } from "@/lib/result";
import { pageDesigns } from "../../design/page-designs";
import { defineHandler } from "../handler";
import { nextPage, readCursor } from "../pages";
import { listedDesign, showDesign } from "../show-design";

export const listDesignsRoute = defineHandler(OPERATIONS.listDesigns, async (call) => {
  const { query: q, cursor, archived, ...filter } = call.query;
  const after = readCursor(z.string(), cursor);
  if (!after.ok) return after;
  const page = await pageDesigns(call.actor, {
    ...filter,
    q,
    archived: archived ? "yes" : undefined,
    after: after.value,
  });
  if (!page.ok) return page;
  const { designs, hasMore } = page.value;
  const { next, headers } = nextPage(call.request, hasMore ? designs.at(-1)?.slug : undefined);
  return ok({ body: { designs: designs.map(listedDesign), next }, headers });
});

export const getDesignRoute = defineHandler(OPERATIONS.getDesign, async ({ actor, params }) => {
  const design = await showDesign(actor, params.slug);
  return design.ok ? ok({ body: design.value }) : design;
});
