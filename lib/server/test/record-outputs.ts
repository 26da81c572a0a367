import { dequal } from "dequal";
import { z } from "zod";
import { needsOf } from "@/lib/behaviour/needs";
import { readRecordings } from "@/lib/behaviour/recorded/read-recordings";
import { testLimitsSchema } from "@/lib/behaviour/results/test-limits";
import { summarise } from "@/lib/design/kinds";
import { LIMITS } from "@/lib/limits";
import { fail, ok } from "@/lib/result";
import { db, transaction } from "../database/client";
import { parseContent } from "../database/stored-content";
import { findUnarchived } from "../design/find-design";
import { versionToEvaluate } from "../evaluation/version-to-evaluate";
import { defineUseCase } from "../use-case";
import { readEdition } from "../version/read-edition";
import { insertTest } from "./insert-test";

const pasteSchema = z
  .object({ caseId: z.string().optional(), text: z.string() })
  .transform(({ caseId, text }) => ({
    caseId,
    path: "Pasted text",
    bytes: new TextEncoder().encode(text),
  }));

const fileSchema = z.object({
  caseId: z.string().optional(),
  path: z.string().min(1),
  bytes: z.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array),
});

/**
 * Queues the grading of output from the real host, for some of a version's cases or all, and the
 * evaluation that follows. With no version given it is the draft's, built first if need be.
 */
export const recordOutputs = defineUseCase({
  permission: "edit",
  input: z.object({
    slug: z.string(),
    version: z.int32().optional(),
    outputs: z
      .array(z.union([pasteSchema, fileSchema]))
      .min(1)
      .max(LIMITS.archiveEntries),
  }),
  async run(actor, { slug, version: number, outputs }) {
    const design = await findUnarchived(db(), slug);
    if (!design.ok) return design;
    const content = await readEdition(db(), design.value, number ?? "draft");
    if (!content.ok) return content;
    const { cases } = needsOf(content.value);
    if (cases.length === 0) {
      return fail("invalid", `${slug} has no behaviour case to grade.`, "Add one under Cases.");
    }
    const name = content.value.kind === "agent" ? summarise(content.value).name : null;
    const { recorded, problems } = readRecordings(outputs, cases, name);
    if (recorded.length === 0) {
      const reasons = problems.slice(0, 3).map((one) => `${one.path}:${one.line}: ${one.message}`);
      return fail("invalid", "Nothing here can be graded.", reasons.join(" "));
    }

    return transaction(async (tx) => {
      const subject = await versionToEvaluate(tx, actor, slug, number);
      if (!subject.ok) return subject;
      const { version, built } = subject.value;
      if (!dequal(needsOf(parseContent(version.content)).cases, cases)) {
        return fail("conflict", "The draft changed while this was read.", "Send it again.");
      }
      const test = await insertTest(tx, actor, version, { recorded }, testLimitsSchema.parse({}));
      return ok({ ...test, version: version.number, built, cases: recorded.length, problems });
    });
  },
});
