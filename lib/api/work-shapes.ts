// What the API promises of the work that it does: imports, cases, evaluations, releases and jobs.
import { z } from "zod";
import { DESIGN_KINDS } from "@/lib/design/design-kind";
import { JOB_KINDS, outcomeSchema } from "@/lib/design/job";
import { SEVERITIES } from "@/lib/rules/finding";
import { evidenceSchema, verdictSchema, versionNumberSchema } from "./design-shapes";
import { TOKEN_SCOPES } from "./token-scopes";

export const callerSchema = z.object({
  name: z.string(),
  kind: z.enum(["token", "owner"]).describe("`owner` is a caller with no token, working alone."),
  scopes: z.array(z.enum(TOKEN_SCOPES)).describe("Those that it can use now."),
});

const gateSchema = z.object({
  gate: z.string(),
  title: z.string(),
  required: z.boolean(),
  status: z.enum(["pass", "fail", "blocked", "not_applicable"]),
  summary: z.string(),
  findings: z.array(
    z.object({
      rule: z.string(),
      severity: z.enum(SEVERITIES),
      message: z.string(),
      remedy: z.string(),
      file: z.string().optional(),
      line: z.int().optional(),
    }),
  ),
});

export const evaluationSchema = z.object({
  verdict: verdictSchema.describe("Null when a required gate could not run."),
  evidence: evidenceSchema,
  canned: z.boolean().describe("Canned results stood in for a tool."),
  gates: z.array(gateSchema),
  createdAt: z.iso.datetime(),
});

export const jobSchema = z.object({
  id: z.string(),
  kind: z.enum(JOB_KINDS),
  status: z.enum(["running", "done", "cancelled", "failed", "interrupted"]),
  done: z.int(),
  total: z.int(),
  error: z.string().nullable(),
  outcomes: z
    .array(
      z.object({
        slug: z.string(),
        kind: z.enum(DESIGN_KINDS),
        result: outcomeSchema.shape.result,
        notes: z.array(z.string()),
      }),
    )
    .describe("What became of each design. Empty until the job is over."),
  evaluation: evaluationSchema.nullable().describe("What a `test` ended in."),
});

export const importedSchema = z.object({
  job: jobSchema,
  errors: z
    .array(z.object({ path: z.string(), line: z.int(), message: z.string() }))
    .describe("The files that were refused. The rest go through."),
  skipped: z.array(z.string()).describe("The files that are plainly not definitions."),
});

export const addedCasesSchema = z.object({
  slug: z.string(),
  added: z.object({ behaviour: z.int(), shouldGet: z.int(), shouldNotGet: z.int() }),
  unchanged: z.int().describe("How many the draft had already."),
  errors: z
    .array(z.object({ line: z.int(), message: z.string() }))
    .describe("The rows that were refused. The rest go through."),
  ignored: z.array(z.string()).describe("The columns that were not read."),
});

export const evaluatedSchema = z.object({
  slug: z.string(),
  version: versionNumberSchema,
  built: z.boolean().describe("This request built the version from the draft."),
  evaluation: evaluationSchema.nullable().describe("Null until a test has ended in one."),
  job: jobSchema.nullable().describe("The test, where cases run on a model."),
});

export const publishedSchema = z.object({
  slug: z.string(),
  version: versionNumberSchema,
  evidence: evidenceSchema,
  alreadyLive: z.boolean(),
  neighbours: z
    .array(z.object({ name: z.string(), version: versionNumberSchema }))
    .describe("The versions of other agents that went live with it."),
});
