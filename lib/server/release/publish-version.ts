import { z } from "zod";
import { fail, ok, type Result } from "@/lib/result";
import type { Actor } from "../actor/actor";
import { type Db, db, transaction } from "../database/client";
import type { Evidence, Version } from "../database/generated/client";
import { basisSchema, checkBasis } from "../design/check-basis";
import { type Design, findUnarchived } from "../design/find-design";
import { isStale } from "../evaluation/is-stale";
import { runGates } from "../evaluation/run-gates";
import { type Evaluation, parseEvaluation, parseRouting } from "../evaluation/stored-evaluation";
import { decidingRouter } from "../routing/open-router";
import { defineUseCase } from "../use-case";
import { findVersion, versionOfDraft } from "../version/find-version";
import { goLive } from "./go-live";
import { liveNamesake } from "./live-namesake";
import { versionNeighbours } from "./version-neighbours";

interface Published {
  slug: string;
  version: number;
  evidence: Evidence;
  alreadyLive: boolean;
  /** The neighbours' versions that went live with it. */
  neighbours: { name: string; version: number }[];
}

/** Each try is lost only to another release, so this many people may publish at one moment. */
const MOST_TRIES = 12;

/** Makes a version live, only if its latest evaluation passed. With none given it is the draft's. */
export const publishVersion = defineUseCase({
  permission: "publish",
  input: z.object({
    slug: z.string(),
    version: z.number().int().optional(),
    basis: basisSchema.optional(),
  }),
  async run(actor, { slug, version: number, basis }): Promise<Result<Published>> {
    const found = await findUnarchived(db(), slug);
    if (!found.ok) return found;
    const chosen = await chooseVersion(found.value, number);
    if (!chosen.ok) return chosen;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const renewed = await renewStalePass(actor, slug, chosen.value);
      if (!renewed.ok) return renewed;
      const released = await transaction(async (tx) => {
        const fresh = await checkBasis(tx, slug, basis);
        return fresh.ok ? release(tx, actor, slug, chosen.value) : fresh;
      });
      if (!released.ok) return released;
      if (released.value !== "stale") return ok(released.value);
    }
    const message = "The studio kept changing while the gates ran again.";
    return fail("conflict", message, "Publish once the other releases are through.");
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
async function renewStalePass(
  actor: Actor,
  slug: string,
  version: Version,
): Promise<Result<unknown>> {
  const found = await findUnarchived(db(), slug);
  if (!found.ok) return found;
  const design = found.value;
  const evaluation = await latestEvaluation(db(), version);
  if (evaluation?.verdict !== "pass") return ok(undefined);
  const { router } = evaluation.judged;
  const { method, asks } = await decidingRouter(db());
  const isOutdated =
    (await liveNamesake(db(), design, version.name)) !== null ||
    (await isStale(db(), design, version, evaluation)) ||
    (router !== null &&
      (router !== method || parseRouting(evaluation)?.asked?.model !== asks?.model));
  return isOutdated ? runGates(actor, design, version) : ok(undefined);
}

/** The agent and its neighbours' edits go live together or not at all. */
async function release(
  tx: Db,
  actor: Actor,
  slug: string,
  version: Version,
): Promise<Result<Published | "stale">> {
  const found = await findUnarchived(tx, slug);
  if (!found.ok) return found;
  const design = found.value;
  const evaluation = await latestEvaluation(tx, version);
  if (evaluation?.verdict !== "pass") return notPassed(design, version, evaluation);
  if (await isStale(tx, design, version, evaluation)) return ok("stale");

  const published = { slug: design.slug, version: version.number, evidence: evaluation.evidence };
  if (design.liveVersionId === version.id) {
    return ok({ ...published, alreadyLive: true, neighbours: [] });
  }
  const report = parseRouting(evaluation);
  const companions = report ? await versionNeighbours(tx, actor, report, evaluation) : [];
  const live = await goLive(tx, actor, "publish", design, version, companions);
  if (!live.ok) return live;
  const neighbours = companions.map(({ name, number }) => ({ name, version: number }));
  return ok({ ...published, alreadyLive: false, neighbours });
}

async function latestEvaluation(
  db: Db,
  version: Version,
): Promise<(Evaluation & { routing: string | null }) | null> {
  const row = await db.evaluation.findFirst({
    where: { versionId: version.id },
    orderBy: { id: "desc" },
  });
  return row && { ...parseEvaluation(row), routing: row.routing };
}

function notPassed(design: Design, version: Version, evaluation: Evaluation | null): Result<never> {
  const subject = `Version ${version.number} of ${design.slug}`;
  if (!evaluation)
    return fail("not_passed", `${subject} has not been evaluated.`, "Evaluate it first.");
  const blocked = evaluation.gates.find(({ required, status }) => required && status === "blocked");
  if (evaluation.verdict === null && blocked) {
    return fail(
      "not_passed",
      `${subject} has no verdict, because a required gate could not run. ${blocked.summary}`,
      "See to that, then evaluate again.",
    );
  }
  const error = evaluation.gates
    .flatMap(({ findings }) => findings)
    .find(({ severity }) => severity === "error");
  return fail(
    "not_passed",
    `${subject} did not pass its latest evaluation. ${error?.message ?? ""}`.trim(),
    "Mend what the evaluation found, then evaluate again.",
  );
}
