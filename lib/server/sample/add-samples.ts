import { z } from "zod";
import { blueprintsIn } from "@/lib/agent/blueprints/blueprints";
import { composeContent } from "@/lib/agent/compose/compose-agent";
import type { Content } from "@/lib/formats/content";
import type { Stage } from "@/lib/release/stage";
import { ok, type Result } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import { db, transaction } from "../database/client";
import { insertDesign } from "../design/insert-design";
import { unarchiveDesigns } from "../design/unarchive-designs";
import { evaluateDesign } from "../evaluation/evaluate-design";
import { publishVersion } from "../release/publish-version";
import { defineUseCase } from "../use-case";
import { insertVersion } from "../version/insert-version";

const STAGES_SHOWN: readonly Stage[] = [
  "published",
  "published",
  "published",
  "ready",
  "ready",
  "needs-work",
  "testing",
  "draft",
];

/** Blueprints at every stage, each taken there through the real gates. */
export const addSamples = defineUseCase({
  permission: "publish",
  input: z.object({}),
  async run(actor): Promise<Result<void>> {
    const earlier = await db().design.findMany({ where: { sample: true }, select: { slug: true } });
    if (earlier.length > 0) {
      const restored = await unarchiveDesigns(actor, { slugs: earlier.map(({ slug }) => slug) });
      return restored.ok ? ok(undefined) : restored;
    }
    for (const [index, { answers }] of blueprintsIn("en").entries()) {
      const stage = STAGES_SHOWN[index];
      if (!stage) break;
      const content = composeContent(answers);
      const added = await addSample(
        actor,
        stage === "needs-work" ? withFault(content) : content,
        stage,
      );
      if (!added.ok) return added;
    }
    return ok(undefined);
  },
});

async function addSample(actor: Actor, content: Content, stage: Stage): Promise<Result<unknown>> {
  const created = await transaction(async (tx) => {
    const design = await insertDesign(tx, content, { sample: true });
    await recordEvent(tx, actor, design.id, { action: "design.created" });
    if (stage !== "draft") await insertVersion(tx, actor, design, "From a blueprint");
    return ok({ slug: design.slug });
  });
  if (!created.ok || stage === "draft" || stage === "testing") return created;
  const evaluation = await evaluateDesign(actor, created.value);
  const publishable = evaluation.ok && evaluation.value.verdict === "pass";
  return stage === "published" && publishable ? publishVersion(actor, created.value) : evaluation;
}

/** The slip that silently grants every tool, so that there is a finding to mend. */
function withFault(content: Content): Content {
  const [file] = content.files;
  return {
    ...content,
    files: [{ ...file, text: file.text.replace("\ntools:", "\nallowed-tools:") }],
  };
}
