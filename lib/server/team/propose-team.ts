import { z } from "zod";
import { fail, ok } from "@/lib/result";
import { designTeam } from "@/lib/team/design/design-team";
import { discoverySchema, QUESTION_TEXTS, unanswered } from "@/lib/team/discovery";
import { TEMPLATE_IDS } from "@/lib/team/templates/templates";
import { PATTERNS } from "@/lib/team/vocabulary";
import { defineUseCase } from "../use-case";

const LONGEST_ANSWERS = 40_000;

/** A whole team from the seven answers, each part with its reason. Stores nothing. */
export const proposeTeam = defineUseCase({
  permission: "read",
  input: z.object({
    discovery: discoverySchema,
    template: z.enum(TEMPLATE_IDS).optional(),
    pattern: z.enum(PATTERNS).optional(),
  }),
  async run(_actor, { discovery, ...options }) {
    const [open] = unanswered(discovery);
    if (open) {
      const message = `"${QUESTION_TEXTS[open]}" has no answer.`;
      return fail("invalid", message, 'Answer all seven. "None" is an answer.');
    }
    if (JSON.stringify(discovery).length > LONGEST_ANSWERS) {
      const message = `The answers are over the limit of ${LONGEST_ANSWERS.toLocaleString("en")} characters.`;
      return fail("limit", message, "Shorten them, or design the process as several teams.");
    }
    return ok(designTeam(discovery, options));
  },
});
