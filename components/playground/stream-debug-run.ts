import type { DebugMessage } from "@/lib/behaviour/results/debug-message";
import { describeFailure } from "@/lib/result";

export interface Sample {
  version: number | undefined;
  input: string;
  guidance: string;
  caseId: string | undefined;
  template: string | undefined;
}

const CUT = "The studio stopped answering. Check that it is still running, then run this again.";

/** Gives the messages as they arrive, and at the end why the run was refused or cut, if it was. */
export async function streamDebugRun(
  slug: string,
  sample: Sample,
  onMessages: (messages: DebugMessage[]) => void,
  signal: AbortSignal,
): Promise<string | null> {
  try {
    const response = await fetch(`/api/designs/${encodeURIComponent(slug)}/debug`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(sample),
      signal,
    });
    if (!response.ok || !response.body) return describeFailure((await response.json()).error);
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    let isOver = false;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (rest + chunk.value).split("\n");
      rest = lines.pop() ?? "";
      const messages = lines.map((line): DebugMessage => JSON.parse(line));
      isOver ||= messages.at(-1)?.type === "done";
      onMessages(messages);
    }
    return isOver ? null : CUT;
  } catch {
    return CUT;
  }
}
