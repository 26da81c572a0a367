import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { needsOf } from "@/lib/behaviour/needs";
import { type CaseRecord, notRun } from "@/lib/behaviour/results/case-record";
import { recordOf } from "@/lib/behaviour/results/record-of";
import type { Content } from "@/lib/formats/content";
import { gradeCase } from "../behaviour/grade-case";
import type { MatchTimer } from "../behaviour/match-timer";
import type { Model } from "../model/default-model";
import type { Ran, RunRequest } from "./run-request";

interface Grading extends Pick<RunRequest, "signal" | "brake"> {
  content: Content;
  /** The judge of rubrics. */
  model: Model | null;
  /** Shared by the cases of one test. */
  timer?: MatchTimer;
}

/** A run that a fault cut short is not graded: half an answer says nothing of the design. */
export async function gradeRun(
  behaviourCase: BehaviourCase,
  { transcript, fault, flaw }: Ran,
  { content, model, signal, brake, timer }: Grading,
): Promise<CaseRecord> {
  if (fault) return recordOf(notRun(behaviourCase.id, fault), transcript, null);
  const { computedOutputs } = needsOf(content);
  const graded = await gradeCase(behaviourCase, transcript, {
    computedOutputs,
    model,
    signal,
    timer,
  });
  brake.spend(graded.tokens);
  const tokens = {
    input: transcript.tokens.input + graded.tokens.input,
    output: transcript.tokens.output + graded.tokens.output,
  };
  return { ...recordOf(graded.result, transcript, flaw), tokens };
}
