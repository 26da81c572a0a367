import { z } from "zod";
import { assertionSchema } from "./behaviour-case";
import { faultSchema } from "./fault";

export const gradeSchema = z.object({
  assertion: assertionSchema,
  status: z.enum(["pass", "fail", "not_run"]),
  /** It failed, and that breaks a hard rule. */
  breach: z.boolean(),
  /** A model judged it. */
  byModel: z.boolean(),
  message: z.string(),
});
export type Grade = z.infer<typeof gradeSchema>;

/** That a case ran and that it passed are separate: `passed` is null exactly when there is a fault. */
export const caseResultSchema = z.object({
  caseId: z.string(),
  ran: z.boolean(),
  passed: z.boolean().nullable(),
  fault: faultSchema.nullable(),
  grades: z.array(gradeSchema),
});
export type CaseResult = z.infer<typeof caseResultSchema>;
