import { dequal } from "dequal";
import { z } from "zod";
import { fail, ok, type Result } from "@/lib/result";
import type { Actor } from "../actor/actor";
import { type Db, db, transaction } from "../database/client";
import type { Version } from "../database/generated/client";
import { type Design, findUnarchived } from "../design/find-design";
import { runGates } from "../evaluation/run-gates";
import { type Evaluation, parseEvaluation } from "../evaluation/stored-evaluation";
import { readRuleSettings } from "../settings/read-rule-settings";
import { defineUseCase } from "../use-case";
import { findVersion, versionOfDraft } from "../version/find-version";
import { goLive } from "./go-live";
import { liveNamesake } from "./live-namesake";

/** Makes a version live, only if its latest evaluation passed. With none given it is the draft's. */
export const publishVersion = defineUseCase({
  permission: "publish",
  input: z.object({ slug: z.string(), version: z.number().int().optional() }),
  async run(actor, { slug, version: number }) {
    const found = await findUnarchived(db(), slug);
    if (!found.ok) return found;
    const chosen = await chooseVersion(found.value, number);
    if (!chosen.ok) return chosen;
    const version = chosen.value;
    await renewStalePass(actor, found.value, version);

    return transaction(async (tx) => {
      const design = await findUnarchived(tx, slug);
      if (!design.ok) return design;
      const evaluation = await latestEvaluation(tx, version);
      if (evaluation?.verdict !== "pass") return notPassed(design.value, version, evaluation);
      if (await isStale(tx, evaluation)) {
        return fail("not_passed", "The rules have changed since it passed.", "Evaluate it again.");
      }

      const alreadyLive = design.value.liveVersionId === version.id;
      if (!alreadyLive) {
        const live = await goLive(tx, actor, "publish", design.value, version);
        if (!live.ok) return live;
      }
      const { evidence } = evaluation;
      return ok({ slug: design.value.slug, version: version.number, evidence, alreadyLive });
    });
  },
});

async function chooseVersion(design: Design, number?: number): Promise<Result<Version>> {
  if (number !== undefined) return findVersion(db(), design, number);
  const { hash } = await db().draft.findUniqueOrThrow({ where: { designId: design.id } });
  // The draft may have been restored to the live version after a later one was built.
  const version =
    (await versionOfDraft(db(), design)) ??
    (await db().version.findFirst({ where: { hash, liveOf: { id: design.id } } }));
  if (version) return ok(version);
  return fail(
    "not_passed",
    `The draft of ${design.slug} has text that was never evaluated.`,
    "Evaluate it first, or name an earlier version that passed.",
  );
}

/** Evaluates again if what the pass rested on has changed, so that the stage tells the truth. */
async function renewStalePass(actor: Actor, design: Design, version: Version): Promise<void> {
  const evaluation = await latestEvaluation(db(), version);
  if (evaluation?.verdict !== "pass") return;
  const nameWasTaken = (await liveNamesake(db(), design, version.name)) !== null;
  if (nameWasTaken || (await isStale(db(), evaluation))) await runGates(actor, design, version);
}

/** A pass under other rule settings says nothing about the present ones. */
async function isStale(db: Db, { judged }: Evaluation): Promise<boolean> {
  return !dequal(judged.ruleSettings, await readRuleSettings(db));
}

async function latestEvaluation(db: Db, version: Version): Promise<Evaluation | null> {
  const row = await db.evaluation.findFirst({
    where: { versionId: version.id },
    orderBy: { id: "desc" },
  });
  return row && parseEvaluation(row);
}

function notPassed(design: Design, version: Version, evaluation: Evaluation | null): Result<never> {
  const subject = `Version ${version.number} of ${design.slug}`;
  if (!evaluation)
    return fail("not_passed", `${subject} has not been evaluated.`, "Evaluate it first.");
  const error = evaluation.gates
    .flatMap(({ findings }) => findings)
    .find(({ severity }) => severity === "error");
  return fail(
    "not_passed",
    `${subject} did not pass its latest evaluation. ${error?.message ?? ""}`.trim(),
    "Mend what the evaluation found, then evaluate again.",
  );
}
