import { z } from "zod";
import { decodeFile } from "@/lib/formats/encoding";
import { fail, ok, type Result } from "@/lib/result";
import { ruleSettingsSchema } from "@/lib/rules/settings";
import { explainDiskError } from "./disk-failure";
import { readBounded } from "./read-bounded";

const REMEDY = 'Write it as { "rules": { "<rule id>": "off" | "info" | "warning" | "error" } }.';

const configSchema = z.strictObject({
  $schema: z.string().optional(),
  rules: ruleSettingsSchema.optional(),
});
export type Config = z.infer<typeof configSchema>;

export function readConfig(file: string): Result<Config> {
  let json: unknown;
  try {
    const decoded = decodeFile({ path: file, bytes: readBounded(file) });
    if (!decoded.ok) return fail("unreadable", `${file}: ${decoded.error.message}`, REMEDY);
    json = JSON.parse(decoded.value.text);
  } catch (error) {
    if (error instanceof SyntaxError) {
      return fail("invalid", `${file} is not valid JSON: ${error.message}.`, REMEDY);
    }
    const { message, remedy } = explainDiskError(error);
    return fail("unreadable", `${file} could not be read. ${message}`, remedy);
  }

  const parsed = configSchema.safeParse(json);
  if (parsed.success) return ok(parsed.data);
  const problems = parsed.error.issues.map(describeIssue).join(" ");
  return fail("invalid", `${file} is not a valid configuration: ${problems}`, REMEDY);
}

function describeIssue(issue: z.core.$ZodIssue): string {
  return issue.path.length > 0 ? `${issue.path.join(".")}: ${issue.message}` : issue.message;
}
