import type { Fault } from "@/lib/behaviour/fault";
import type { Brake } from "@/lib/behaviour/results/brake";
import type { RunEvent, Transcript } from "@/lib/behaviour/transcript";
import type { Script } from "./offer-tools";

export interface RunRequest {
  input: string;
  script: Script;
  guidance: string;
  signal: AbortSignal;
  onEvent?: (event: RunEvent) => void;
  /** Told of each call's cost as it ends, so that a team's long run can be stopped on the way. */
  brake: Brake;
}

export interface Ran {
  transcript: Transcript;
  fault: Fault | null;
  /** How a team lost the work, which fails the case whatever it asserts. */
  flaw: string | null;
}

export function blankTranscript(model: string, input: string): Transcript {
  const tokens = { input: 0, output: 0 };
  return { source: "model", model, input, turns: [], answer: "", tokens, ms: 0 };
}
