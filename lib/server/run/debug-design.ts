import { z } from "zod";
import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { needsOf } from "@/lib/behaviour/needs";
import { brakeAt } from "@/lib/behaviour/results/brake";
import type { DebugMessage } from "@/lib/behaviour/results/debug-message";
import { DEFAULT_TOKEN_CAP } from "@/lib/behaviour/results/test-limits";
import type { Content } from "@/lib/formats/content";
import { LIMITS } from "@/lib/limits";
import { NO_MODEL } from "@/lib/models/faults";
import { fail, ok, type Result } from "@/lib/result";
import type { Actor } from "../actor/actor";
import { db } from "../database/client";
import { findUnarchived } from "../design/find-design";
import { readDefaultModel } from "../model/default-model";
import { forDebugRun } from "../template/for-debug-run";
import { defineUseCase } from "../use-case";
import { readEdition } from "../version/read-edition";
import type { StreamedRun } from "./debug-stream";
import { gradeRun } from "./grade-run";
import { openRig } from "./rig";
import { runInput } from "./run-input";

export type DebugRun = StreamedRun<DebugMessage>;

interface Sample {
  content: Content;
  input: string;
  guidance: string;
  behaviourCase: BehaviourCase | undefined;
}

/** Readies one sample of the draft or a version on the default model. It stores nothing. */
export const debugDesign = defineUseCase({
  permission: "edit",
  input: z.object({
    slug: z.string(),
    version: z.int32().optional(),
    /** Left out, the case's. */
    input: z.string().max(LIMITS.fileBytes).optional(),
    guidance: z.string().max(LIMITS.fileBytes).default(""),
    /** The case to take canned results from, and to grade against. */
    caseId: z.string().optional(),
    /** The id of a prompt template to try, whatever its status. */
    template: z.string().optional(),
  }),
  async run(actor, { slug, version, caseId, guidance, ...given }): Promise<Result<DebugRun>> {
    const design = await findUnarchived(db(), slug);
    if (!design.ok) return design;
    const edition = await readEdition(db(), design.value, version ?? "draft");
    if (!edition.ok) return edition;
    const templated = await forDebugRun(db(), actor, edition.value, given.template);
    if (!templated.ok) return templated;
    const content = templated.value;
    const behaviourCase = needsOf(content).cases.find(({ id }) => id === caseId);
    if (caseId !== undefined && !behaviourCase) {
      return fail("not_found", "There is no such case here.", "Choose one from the list.");
    }
    const input = given.input ?? behaviourCase?.input ?? "";
    if (input.trim() === "") return fail("invalid", "There is no input.", "Type one to run.");
    const sample = { content, input, guidance, behaviourCase };
    return ok((send, signal) => runSample(actor, sample, send, signal));
  },
});

async function runSample(
  actor: Actor,
  { content, input, guidance, behaviourCase }: Sample,
  onEvent: (message: DebugMessage) => void,
  signal: AbortSignal,
): Promise<void> {
  const model = await readDefaultModel(db());
  if (!model) {
    return onEvent({ type: "done", transcript: null, fault: NO_MODEL, flaw: null, record: null });
  }
  onEvent({ type: "start", model: model.label });
  const script = behaviourCase ?? { assertions: [], canned: [] };
  const brake = brakeAt(DEFAULT_TOKEN_CAP);
  const rig = await openRig(actor, model, content, [script]);
  const request = { input, script, guidance, signal, brake, onEvent };
  const ran = await runInput(rig, request).finally(rig.close);
  const grading = { content, model, signal, brake };
  const record = behaviourCase ? await gradeRun(behaviourCase, ran, grading) : null;
  onEvent({ type: "done", ...ran, record });
}
