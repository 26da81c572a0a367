// What the API promises of designs. A reply is parsed by these, so no inner field slips out.
import { z } from "zod";
import { DESIGN_KINDS } from "@/lib/design/design-kind";
import { ANY_FORMAT_IDS } from "@/lib/formats/format-id";
import { ENCODINGS } from "@/lib/formats/source-file";
import { STAGES, VERDICTS } from "@/lib/release/stage";

export const versionNumberSchema = z.int32().min(1);
export const evidenceSchema = z.enum(["checks", "recorded", "model"]);
export const verdictSchema = z.enum(VERDICTS).nullable();

const formatSchema = z.enum(ANY_FORMAT_IDS);
const nextSchema = z.string().nullable().describe("The path of the next page. Null on the last.");

export const listedDesignSchema = z.object({
  id: z.string().describe("Never changes."),
  slug: z.string(),
  kind: z.enum(DESIGN_KINDS),
  name: z.string().describe("The name inside the draft's file."),
  description: z.string(),
  format: formatSchema.describe("The format in which the draft is kept."),
  tags: z.array(z.string()),
  stage: z.enum(STAGES),
  revision: z.int().describe("The draft's. Every save raises it."),
  live: versionNumberSchema.nullable(),
  latest: versionNumberSchema.nullable(),
  adopted: z.boolean().describe("The live version was marked as in use, and is untested."),
  evidence: evidenceSchema.nullable().describe("On what the live version last passed."),
  findings: z.object({ errors: z.int(), warnings: z.int() }).describe("Counts, for the draft."),
  updatedAt: z.iso.datetime(),
});

export const designSchema = listedDesignSchema.extend({ archived: z.boolean() });

export const designPageSchema = z.object({
  designs: z.array(listedDesignSchema),
  next: nextSchema,
});

export const versionSchema = z.object({
  number: versionNumberSchema,
  note: z.string(),
  author: z.string(),
  createdAt: z.iso.datetime(),
  live: z.boolean(),
  released: z.boolean().describe("It is live, or has been."),
  verdict: verdictSchema.describe("Of its latest evaluation."),
  evidence: evidenceSchema.nullable(),
  approval: z
    .object({ required: z.int(), approvers: z.array(z.string()), objectors: z.array(z.string()) })
    .nullable()
    .describe("For a version that passed, has never been live and is subject to review."),
});

export const versionPageSchema = z.object({ versions: z.array(versionSchema), next: nextSchema });

export const fileSchema = z.object({
  path: z.string().describe("From a project's root, where the host looks for it."),
  text: z.string(),
  encoding: z.enum(ENCODINGS).describe("In which the text gives the file's bytes."),
});

export const exportSchema = z.object({
  slug: z.string(),
  kind: z.enum(DESIGN_KINDS),
  version: versionNumberSchema.nullable().describe("Null for the draft."),
  format: formatSchema,
  files: z.array(fileSchema).describe("An agent's definition comes first."),
  sharedFiles: z
    .array(fileSchema)
    .describe("Indexes and settings that name only this design. Merge them into a project's own."),
  notes: z.array(z.string()).describe("What the host needs besides these files."),
  losses: z.array(
    z.object({
      field: z.string(),
      fate: z.enum(["approximated", "lost"]),
      message: z.string(),
      widens: z.boolean().describe("The agent would be allowed more than before."),
    }),
  ),
});
