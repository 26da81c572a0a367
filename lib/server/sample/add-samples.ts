import { z } from "zod";
import { blueprintsIn } from "@/lib/agent/blueprints/blueprints";
import { composeContent } from "@/lib/agent/compose/compose-agent";
import type { AgentContent } from "@/lib/formats/content";
import { createTeamContent } from "@/lib/formats/team/team-content";
import type { Stage } from "@/lib/release/stage";
import { ok, type Result } from "@/lib/result";
import { templateTeam } from "@/lib/team/templates/templates";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import { type Db, db, transaction } from "../database/client";
import { insertDesign } from "../design/insert-design";
import { unarchiveDesigns } from "../design/unarchive-designs";
import { evaluateDesign } from "../evaluation/evaluate-design";
import { publishVersion } from "../release/publish-version";
import { readRequiredApprovals } from "../settings/read-policy";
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

/** Blueprints at every stage and a team, each taken there through the real gates. */
export const addSamples = defineUseCase({
  permission: "publish",
  input: z.object({}),
  async run(actor): Promise<Result<void>> {
    const inserted = await transaction(async (tx) => ok(await insertSamples(tx, actor)));
    if (!inserted.ok) return inserted;
    for (const sample of inserted.value) {
      const advanced = await advance(actor, sample);
      if (!advanced.ok) return advanced;
    }
    const samples = await db().design.findMany({ where: { sample: true }, select: { slug: true } });
    const restored = await unarchiveDesigns(actor, { slugs: samples.map(({ slug }) => slug) });
    return restored.ok ? ok(undefined) : restored;
  },
});

interface Sample {
  slug: string;
  stage: Stage;
}

/** All of them, or none when the studio has had them before. */
async function insertSamples(tx: Db, actor: Actor): Promise<Sample[]> {
  if (await tx.design.count({ where: { sample: true } })) return [];
  const samples: Sample[] = [];
  for (const [index, { answers }] of blueprintsIn("en").entries()) {
    const stage = STAGES_SHOWN[index];
    if (!stage) break;
    const composed = composeContent(answers);
    const content = stage === "needs-work" ? withFault(composed) : composed;
    const design = await insertDesign(tx, content, { sample: true });
    await recordEvent(tx, actor, design.id, { action: "design.created" });
    if (stage !== "draft") await insertVersion(tx, actor, design, "From a blueprint");
    samples.push({ slug: design.slug, stage });
  }
  const team = createTeamContent(templateTeam("sales", "en"), "muster");
  const { id, slug } = await insertDesign(tx, team, { sample: true });
  await recordEvent(tx, actor, id, { action: "design.created" });
  return [...samples, { slug, stage: "published" }];
}

async function advance(actor: Actor, { slug, stage }: Sample): Promise<Result<unknown>> {
  if (stage === "draft" || stage === "testing") return ok(undefined);
  const evaluation = await evaluateDesign(actor, { slug });
  const hasPassed = evaluation.ok && evaluation.value.verdict === "pass";
  const publishable = hasPassed && (await readRequiredApprovals(db())) === 0;
  return stage === "published" && publishable ? publishVersion(actor, { slug }) : evaluation;
}

/** The slip that silently grants every tool, so that there is a finding to mend. */
function withFault(content: AgentContent): AgentContent {
  const [file] = content.files;
  return {
    ...content,
    files: [{ ...file, text: file.text.replace("\ntools:", "\nallowed-tools:") }],
  };
}
