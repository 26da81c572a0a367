import { z } from "zod";
import { commissionFor } from "@/lib/assist/commission";
import { type Brief, casesBrief, textBrief } from "@/lib/assist/instructions";
import { readCases } from "@/lib/assist/read-cases";
import { readText, unusable } from "@/lib/assist/read-text";
import { memberIn, subjectSchema } from "@/lib/assist/subject";
import { type AssistMessage, type Outcome, taskSchema } from "@/lib/assist/task";
import { NO_MODEL } from "@/lib/models/faults";
import { fail, ok, type Result } from "@/lib/result";
import { maskSecrets } from "@/lib/rules/mask-secrets";
import { db } from "../database/client";
import { converse } from "../model/converse";
import { type Model, readDefaultModel } from "../model/default-model";
import type { StreamedRun } from "../run/debug-stream";
import { defineUseCase } from "../use-case";
import { readNeighbours } from "./read-neighbours";

const LONGEST_TEXT = 60_000;
/** Room to think aloud, beyond a few times the text. A model that loops is stopped there. */
const SPARE_LENGTH = 30_000;

/** Readies one offer from the default model. It stores nothing: accepting is an ordinary edit. */
export const draftWithModel = defineUseCase({
  permission: "edit",
  input: z.object({
    /** The design's, if it is stored, so that its live version is not taken for a neighbour. */
    slug: z.string().default(""),
    subject: subjectSchema,
    task: taskSchema,
  }),
  async run(_actor, { slug, ...asked }): Promise<Result<StreamedRun<AssistMessage>>> {
    const model = await readDefaultModel(db());
    if (!model) return fail("unavailable", NO_MODEL.message, NO_MODEL.remedy);
    const near = await readNeighbours(db(), asked.subject, asked.task, slug);
    const { masked, unmask } = maskSecrets({ ...asked, neighbours: near });
    const { subject, task, neighbours } = masked;
    if (task.kind === "cases") {
      const brief = casesBrief(subject, task.instruction, neighbours);
      return ok(runOn(model, brief, (reply) => readCases(subject, reply)));
    }

    const member = memberIn(subject);
    if (member?.library) {
      const message = `The text of \`${member.id}\` is that of a library agent.`;
      return fail("invalid", message, "Change that agent, and pin its new version.");
    }
    const commission = (subject.kind === "agent" || member) && commissionFor(subject, task);
    if (!commission) return fail("not_found", "That text is no longer there.", "Choose again.");
    if (commission.original.length > LONGEST_TEXT) {
      const message = "The text is too long for a model to write at once.";
      return fail("invalid", message, "Rewrite one section at a time.");
    }
    return ok(
      runOn(model, textBrief(subject, commission, neighbours), (reply) => {
        const read = readText(commission, reply);
        if (read.kind === "none") return read;
        return { ...read, base: unmask(read.base), text: unmask(read.text) };
      }),
    );
  },
});

function runOn(
  model: Model,
  brief: Brief,
  read: (reply: string) => Outcome,
): StreamedRun<AssistMessage> {
  return async (send, signal) => {
    send({ type: "start", model: model.label });
    const runaway = new AbortController();
    let room = brief.input.length * 2 + SPARE_LENGTH;
    const { transcript, fault } = await converse(model, {
      ...brief,
      signal: AbortSignal.any([signal, runaway.signal]),
      maxSteps: 1,
      onEvent(event) {
        if (event.type !== "delta") return;
        send(event);
        room -= event.text.length;
        if (room < 0) runaway.abort();
      },
    });
    const outcome: Outcome = runaway.signal.aborted
      ? unusable("The model wrote on and on, and was stopped.")
      : fault
        ? { kind: "none", message: fault.message, remedy: fault.remedy }
        : read(transcript.answer);
    send({ type: "done", outcome });
  };
}
