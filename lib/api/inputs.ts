// What requests may hold. Values in a path or a query arrive as text.
import { z } from "zod";
import { testLimitsSchema } from "@/lib/behaviour/results/test-limits";
import { ANY_FORMAT_IDS } from "@/lib/formats/format-id";
import { DIALECTS } from "@/lib/formats/team/team-format";
import { versionNumberSchema } from "./design-shapes";

function wholeNumber(least: number, most: number) {
  const error = `Expected a whole number from ${least} to ${most}`;
  const digits = z.string().regex(/^\d+$/, error).transform(Number);
  return digits.pipe(z.number(error).min(least, error).max(most, error).int());
}

export function flag(description: string) {
  const truth = z.stringbool({ error: "Expected `true` or `false`" });
  return truth.default(false).describe(description);
}

export function waitFor(seconds: number) {
  const description = "How many seconds to wait for the job to end before answering.";
  return wholeNumber(0, 60).default(seconds).describe(description);
}

export const designPath = { slug: z.string().describe("A design's slug. A former one redirects.") };
export const jobPath = { id: z.string().describe("A job's id.") };

const numbered = wholeNumber(1, 2 ** 31 - 1);

export const versionPath = {
  ...designPath,
  version: z
    .union([z.literal("live"), numbered], "Expected `live` or a version's number")
    .describe("A version's number, or `live`."),
};

export const editionPath = {
  ...designPath,
  version: z
    .union([z.enum(["live", "draft"]), numbered], "Expected `live`, `draft` or a version's number")
    .describe("A version's number, `live` or `draft`."),
};

export const pageQuery = {
  limit: wholeNumber(1, 200).default(50).describe("The most that a page holds."),
  cursor: z.string().max(2_000).optional().describe("Where a page starts. Take it from `next`."),
};

export const exportQuery = {
  format: z.enum(ANY_FORMAT_IDS).optional().describe("Left out, it is the version's own."),
  dialect: z.enum(DIALECTS).optional().describe("The file names of an OpenClaw package."),
  allowWider: flag("Accept a format in which an agent is allowed more than it is now."),
};

export const importBodySchema = z.strictObject({
  files: z
    .array(
      z.strictObject({
        path: z.string().min(1).describe("Relative. A later import is matched by it."),
        text: z.string().optional().describe("Give this or `base64`."),
        base64: z.base64().optional().describe("The bytes, for a file that is not UTF-8."),
      }),
    )
    .min(1),
});

const version = versionNumberSchema.optional().describe("Left out, it is the draft's.");
const { tokenCap, concurrency } = testLimitsSchema.shape;

export const evaluateBodySchema = z.strictObject({
  version,
  tokenCap: tokenCap.describe("No further case starts after this many tokens."),
  concurrency: concurrency.describe("How many cases run at once."),
});

export const publishBodySchema = z.strictObject({ version });
