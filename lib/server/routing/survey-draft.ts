import { z } from "zod";
import { agentContentSchema } from "@/lib/formats/content";
import { routingGates } from "@/lib/release/routing-gates";
import { fail, ok } from "@/lib/result";
import { db } from "../database/client";
import { findDesign } from "../design/find-design";
import { fitsLimits } from "../draft/fits-limits";
import { defineUseCase } from "../use-case";
import { surveyAgent } from "./survey-agent";

const CLAUSES_PROPOSED = 6;

/**
 * What the routing gates would say of text that is still being written, with a clause proposed and
 * tried for each near neighbour. The slug is null in the guided flow. It records nothing.
 */
export const surveyDraft = defineUseCase({
  permission: "read",
  input: z.object({ slug: z.string().nullable(), content: agentContentSchema }),
  async run(_actor, { slug, content }) {
    const fits = fitsLimits(content);
    if (!fits.ok) return fits;
    const design = slug === null ? ok(null) : await findDesign(db(), slug);
    if (!design.ok) return design;
    const designId = design.value?.id ?? null;
    const report = await surveyAgent(designId, content, { proposals: CLAUSES_PROPOSED });
    if ("reason" in report) {
      return fail("unavailable", report.reason, "An owner can change the router in Settings.");
    }
    return ok({ report, gates: routingGates({ routing: report }) });
  },
});
