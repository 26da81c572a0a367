import { z } from "zod";
import { readContent } from "@/lib/formats/agent-content";
import { agentContentSchema } from "@/lib/formats/content";
import { routingGates } from "@/lib/release/routing-gates";
import { fail, ok } from "@/lib/result";
import { proposeCases } from "@/lib/routing/gates/propose-cases";
import { proposeExclusions, proposeForNeighbours } from "@/lib/routing/gates/propose-remedies";
import { localRouter } from "@/lib/routing/local-router";
import { db } from "../database/client";
import { findDesign } from "../design/find-design";
import { fitsLimits } from "../draft/fits-limits";
import { defineUseCase } from "../use-case";
import { decidingRouter } from "./open-router";
import { readRoster } from "./read-roster";
import { surveyAgent } from "./survey-agent";

const CLAUSES_PROPOSED = 6;
/** Words are enough to find near misses, and cost nothing. */
const lexical = localRouter(null);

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
    const { agent } = readContent(content);
    const others = (await readRoster(db())).filter((other) => other.designId !== designId);
    return ok({
      report,
      /** The model that an evaluation would ask in place of this estimate. */
      decider: (await decidingRouter(db())).asks?.model ?? null,
      gates: routingGates({ routing: report }),
      proposed: await proposeCases(lexical, agent, others),
      neighbourPrompts: proposeForNeighbours(report),
      exclusions: proposeExclusions(report, agent),
    });
  },
});
