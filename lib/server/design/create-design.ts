import { answersSchema } from "@/lib/agent/answers";
import { composeContent } from "@/lib/agent/compose/compose-agent";
import { missingAnswers } from "@/lib/agent/compose/missing-answers";
import { fail } from "@/lib/result";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { flowEndingSchema, storeFromFlow } from "./store-from-flow";

/** The end of the agent flow. Saving a draft takes any answers. */
export const createDesign = defineUseCase({
  permission: "edit",
  input: flowEndingSchema.extend({ answers: answersSchema }),
  async run(actor, { answers, ...ending }) {
    const missing = ending.confirmed && missingAnswers(answers).find(({ required }) => required);
    if (missing) return fail("invalid", "An answer is missing.", missing.ask);
    return transaction((tx) => storeFromFlow(tx, actor, composeContent(answers), ending));
  },
});
