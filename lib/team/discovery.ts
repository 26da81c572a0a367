import { z } from "zod";
import { listOf, optionalNumber, text } from "./blanks";

export const QUESTIONS = [
  "process",
  "steps",
  "pains",
  "volume",
  "success",
  "constraints",
  "systems",
] as const;
export type Question = (typeof QUESTIONS)[number];

export const QUESTION_TEXTS: Record<Question, string> = {
  process: "Which process?",
  steps: "How is it done today?",
  pains: "Where does it break or wait?",
  volume: "How often does it run?",
  success: "How is success measured?",
  constraints: "Compliance, approval gates, humans in the loop?",
  systems: "Which tools, platforms and data?",
};

export const processStepSchema = z.object({ who: text, does: text, handsTo: text, when: text });
export type ProcessStep = z.infer<typeof processStepSchema>;

/** The seven answers, in the person's own words. "None" is an answer. */
export const discoverySchema = z.object({
  process: text,
  steps: listOf(processStepSchema),
  pains: text,
  volume: text,
  success: text,
  constraints: text,
  systems: text,
  /** What the estimated impact is computed from. One that is not given leaves its line blank. */
  figures: z
    .object({
      minutesNow: optionalNumber,
      minutesAutomated: optionalNumber,
      errorPercentNow: optionalNumber,
      errorPercentAutomated: optionalNumber,
    })
    .prefault({}),
});
export type Discovery = z.infer<typeof discoverySchema>;

export function unanswered(discovery: Discovery): Question[] {
  return QUESTIONS.filter((question) =>
    question === "steps"
      ? discovery.steps.every(({ who, does }) => `${who}${does}`.trim() === "")
      : discovery[question].trim() === "",
  );
}
