import { z } from "zod";
import { LIMITS } from "@/lib/limits";
import { type Finding, SEVERITIES } from "@/lib/rules/finding";

const findingSchema = z.object({
  path: z.string(),
  line: z.number().describe("Counts from 1, as `column` does."),
  column: z.number(),
  rule: z.string(),
  severity: z.enum(SEVERITIES).describe("An error stops the host from loading it, or publishing."),
  message: z.string(),
  remedy: z.string(),
  fixable: z.boolean().describe("Whether `check-definitions` mends it in `fixed`."),
});
export type ShownFinding = z.infer<typeof findingSchema>;

export const findingsSchema = z.object({
  errors: z.number().describe("How many findings are errors."),
  findings: z.array(findingSchema).describe("The gravest first."),
  omitted: z.number().describe(`How many findings are left out, after ${LIMITS.mcpFindings}.`),
});

export function shownFinding(path: string, { start, fix, ...finding }: Finding): ShownFinding {
  const { rule, severity, message, remedy } = finding;
  const { line, column } = start;
  return { path, line, column, rule, severity, message, remedy, fixable: fix?.safe ?? false };
}

/** A model's context is small, so it gets the findings that matter most. */
export function gravestOf(all: readonly ShownFinding[]): z.infer<typeof findingsSchema> {
  const rank = ({ severity }: ShownFinding): number => SEVERITIES.indexOf(severity);
  const findings = all.toSorted((a, b) => rank(a) - rank(b)).slice(0, LIMITS.mcpFindings);
  const errors = all.filter(({ severity }) => severity === "error").length;
  return { errors, findings, omitted: all.length - findings.length };
}
