import { z } from "zod";
import { LANGUAGES } from "@/lib/agent/vocabulary";
import { ok } from "@/lib/result";
import { TEMPLATE_IDS, templateTeam } from "@/lib/team/templates/templates";
import { defineUseCase } from "../use-case";

/** A template's team, with the answers that it was designed from. Stores nothing. */
export const startFromTemplate = defineUseCase({
  permission: "read",
  input: z.object({ id: z.enum(TEMPLATE_IDS), language: z.enum(LANGUAGES) }),
  run: async (_actor, { id, language }) => ok(templateTeam(id, language)),
});
