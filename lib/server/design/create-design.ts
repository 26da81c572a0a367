import { z } from "zod";
import { answersSchema } from "@/lib/agent/answers";
import { composeContent } from "@/lib/agent/compose/compose-agent";
import { missingAnswers } from "@/lib/agent/compose/missing-answers";
import { draftedSchema, withDrafted } from "@/lib/assist/drafted";
import { gapReport } from "@/lib/catalog/gaps/gap-report";
import { seedCases } from "@/lib/catalog/gaps/seed-cases";
import { changeContent, readContent } from "@/lib/formats/agent-content";
import { fail } from "@/lib/result";
import { boundaryEditSchema } from "@/lib/routing/boundary";
import { readCatalog } from "../catalog/read-catalog";
import { db, transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { flowEndingSchema, storeFromFlow } from "./store-from-flow";

/** The end of the agent flow. A blocking gap stops confirmation; a draft takes any answers. */
export const createDesign = defineUseCase({
  permission: "edit",
  input: flowEndingSchema.extend({
    answers: answersSchema,
    boundaryEdits: z.array(boundaryEditSchema).default([]),
    /** The ids of the seeded behaviour cases that the person left out. */
    declinedCases: z.array(z.string()).default([]),
    drafted: draftedSchema.nullable().default(null),
  }),
  async run(actor, { answers, boundaryEdits, declinedCases, drafted, ...ending }) {
    const missing = ending.confirmed && missingAnswers(answers).find(({ required }) => required);
    if (missing) return fail("invalid", "An answer is missing.", missing.ask);
    const composed = withDrafted(composeContent(answers), drafted);
    const { agent } = readContent(composed);
    const catalog = await readCatalog(db());
    const [gap] = ending.confirmed ? gapReport(agent, catalog).blocks : [];
    if (gap) return fail("invalid", gap.message, gap.remedy);
    const behaviourCases = seedCases(agent, catalog)
      .map(({ behaviourCase }) => behaviourCase)
      .filter(({ id }) => !declinedCases.includes(id));
    const content = changeContent(composed, { boundaryEdits, behaviourCases });
    return transaction((tx) => storeFromFlow(tx, actor, content, ending));
  },
});
