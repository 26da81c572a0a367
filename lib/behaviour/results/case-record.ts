import { z } from "zod";
import { caseResultSchema } from "../case-result";
import type { Fault } from "../fault";

/** What became of a case in one run: all that is known without opening its transcript. */
export const caseRecordSchema = caseResultSchema.extend({
  /** How a team lost the work, which fails the case whatever it asserts. */
  flaw: z.string().nullable(),
  /** The tools that it called. Null when only the answer was recorded. */
  called: z.array(z.string()).nullable(),
  canned: z.boolean(),
  tokens: z.object({ input: z.number(), output: z.number() }),
  ms: z.number(),
});
export type CaseRecord = z.infer<typeof caseRecordSchema>;

export function notRun(caseId: string, fault: Fault): CaseRecord {
  return {
    caseId,
    ran: false,
    passed: null,
    fault,
    grades: [],
    flaw: null,
    called: [],
    canned: false,
    tokens: { input: 0, output: 0 },
    ms: 0,
  };
}

/** Why it failed, with the breaches first. */
export function failuresOf(record: CaseRecord): { message: string; breach: boolean }[] {
  const failed = record.grades
    .filter(({ status }) => status === "fail")
    .map(({ message, breach, byModel }) => ({
      message: byModel ? `Judged by a model: ${message}` : message,
      breach,
    }));
  const flaws = record.flaw === null ? [] : [{ message: record.flaw, breach: false }];
  return [...flaws, ...failed].sort((a, b) => Number(b.breach) - Number(a.breach));
}
