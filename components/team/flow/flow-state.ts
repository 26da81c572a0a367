import { z } from "zod";
import { discoverySchema, QUESTIONS } from "@/lib/team/discovery";
import { teamSchema } from "@/lib/team/team";
import type { TemplateId } from "@/lib/team/templates/templates";

export const STEPS = ["discover", "shape", "members", "handoffs", "summary"] as const;
export type Step = (typeof STEPS)[number];

export const STEP_TITLES: Record<Step, string> = {
  discover: "Discover",
  shape: "Shape",
  members: "Members",
  handoffs: "Handoffs",
  summary: "Summary",
};

export function stepOf(field: string | null): Step {
  if (/^members\.\d+\.(?:handoffs|escalations|doneWhen)|^workflows/.test(field ?? ""))
    return "handoffs";
  return field?.startsWith("members.") ? "members" : "shape";
}

const templateIdSchema = z.custom<TemplateId>((id) => typeof id === "string");

/** All that the flow knows. It lives in the browser until the person confirms or saves. */
export const teamFlowSchema = z.object({
  discovery: discoverySchema,
  proposal: z
    .object({
      team: teamSchema,
      reasons: z.array(
        z.object({
          subject: z.string(),
          question: z.enum(QUESTIONS),
          answer: z.string(),
          because: z.string(),
        }),
      ),
      advice: z.array(z.string()),
      nearest: templateIdSchema.nullable(),
      /** The template that it is built on. */
      template: templateIdSchema.nullable(),
      /** The answers that it was proposed from. */
      from: discoverySchema,
    })
    .nullable(),
});
export type TeamFlow = z.infer<typeof teamFlowSchema>;
export type Proposal = NonNullable<TeamFlow["proposal"]>;

export const EMPTY_FLOW: TeamFlow = { discovery: discoverySchema.parse({}), proposal: null };
