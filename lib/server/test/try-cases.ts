import { setImmediate as yieldToRequests } from "node:timers/promises";
import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { caseFault } from "@/lib/behaviour/case-problems";
import { needsOf } from "@/lib/behaviour/needs";
import { brakeAt } from "@/lib/behaviour/results/brake";
import { type CaseRecord, notRun } from "@/lib/behaviour/results/case-record";
import type { TestLimits } from "@/lib/behaviour/results/test-limits";
import type { Transcript } from "@/lib/behaviour/transcript";
import type { Content } from "@/lib/formats/content";
import { NO_MODEL } from "@/lib/models/faults";
import type { Actor } from "../actor/actor";
import { matchTimer } from "../behaviour/match-timer";
import type { Model } from "../model/default-model";
import { gradeRun } from "../run/grade-run";
import { openRig } from "../run/rig";
import { runInput } from "../run/run-input";

export interface Tried {
  record: CaseRecord;
  transcript: Transcript | null;
}

interface Trial extends TestLimits {
  actor: Actor;
  content: Content;
  model: Model | null;
  /** By case. Null has the model run every case. */
  recorded: ReadonlyMap<string, Transcript> | null;
  signal: AbortSignal;
  keep(tried: Tried): void;
}

/** Gives each case its turn, a few at a time, until all have had one or the signal aborts. */
export async function tryCases(trial: Trial): Promise<void> {
  const { actor, content, model, recorded, concurrency, keep } = trial;
  const { computedOutputs, cases: all } = needsOf(content);
  // Of two cases with one id, only one could be stored.
  const cases = [...new Map(all.map((one) => [one.id, one])).values()].filter(
    ({ id }) => recorded?.has(id) ?? true,
  );
  const rig = model && !recorded ? await openRig(actor, model, content, cases) : null;
  const brake = brakeAt(trial.tokenCap);
  const timer = matchTimer();
  const broken = new AbortController();

  async function tryCase(script: BehaviourCase, signal: AbortSignal): Promise<Tried> {
    const grading = { content, model, signal, brake, timer };
    const transcript = recorded?.get(script.id);
    if (transcript) {
      const isJudged = model && script.assertions.some(({ kind }) => kind === "rubric");
      const ran = { transcript, fault: isJudged ? brake.reason() : null, flaw: null };
      return { record: await gradeRun(script, ran, grading), transcript };
    }
    const fault = caseFault(script, computedOutputs) ?? brake.reason();
    if (fault || !rig) return { record: notRun(script.id, fault ?? NO_MODEL), transcript: null };
    const ran = await runInput(rig, { input: script.input, script, guidance: "", signal, brake });
    return { record: await gradeRun(script, ran, grading), transcript: ran.transcript };
  }

  const queue = cases.values();
  async function work(): Promise<void> {
    const signal = AbortSignal.any([trial.signal, broken.signal]);
    for (const script of queue) {
      const tried = await tryCase(script, signal);
      if (signal.aborted) return;
      if (tried.transcript) brake.learn(tried.record.fault);
      keep(tried);
      await yieldToRequests();
    }
  }
  try {
    await Promise.all(Array.from({ length: concurrency }, work));
  } finally {
    // If one worker throws, the others must not go on spending.
    broken.abort();
    await rig?.close();
  }
}
