import type { DebugMessage } from "@/lib/behaviour/results/debug-message";
import { readStream } from "../tests/read-stream";

export interface Sample {
  version: number | undefined;
  input: string;
  guidance: string;
  caseId: string | undefined;
  template: string | undefined;
}

export function streamDebugRun(
  slug: string,
  sample: Sample,
  onMessages: (messages: DebugMessage[]) => void,
  signal: AbortSignal,
): Promise<string | null> {
  return readStream(`/api/designs/${encodeURIComponent(slug)}/debug`, sample, onMessages, signal);
}
