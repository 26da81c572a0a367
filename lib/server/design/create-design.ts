import { z } from "zod";
import { answersSchema } from "@/lib/agent/answers";
import { composeContent } from "@/lib/agent/compose/compose-agent";
import { missingAnswers } from "@/lib/agent/compose/missing-answers";
import { changeContent } from "@/lib/formats/agent-content";
import { fail } from "@/lib/result";
import { boundaryEditSchema } from "@/lib/routing/boundary";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { flowEndingSchema, storeFromFlow } from "./store-from-flow";

/** The end of the agent flow. Saving a draft takes any answers. */
export const createDesign = defineUseCase({
  permission: "edit",
  input: flowEndingSchema.extend({
    answers: answersSchema,
    boundaryEdits: z.array(boundaryEditSchema).default([]),
  }),
  async run(actor, { answers, boundaryEdits, ...ending }) {
    const missing = ending.confirmed && missingAnswers(answers).find(({ required }) => required);
    if (missing) return fail("invalid", "An answer is missing.", missing.ask);
    const content = changeContent(composeContent(answers), { boundaryEdits });
    return transaction((tx) => storeFromFlow(tx, actor, content, ending));
  },
});
