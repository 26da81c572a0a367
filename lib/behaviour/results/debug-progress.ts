import type { Turn } from "../transcript";
import type { DebugMessage } from "./debug-message";

export type DebugEnd = Extract<DebugMessage, { type: "done" }>;

/** A debug run, as far as its messages have come. */
export interface DebugProgress {
  model: string | null;
  turns: Turn[];
  /** Text that is still arriving. */
  saying: Extract<Turn, { type: "text" }> | null;
  end: DebugEnd | null;
}

export const NO_PROGRESS: DebugProgress = { model: null, turns: [], saying: null, end: null };

export function advance(progress: DebugProgress, message: DebugMessage): DebugProgress {
  const { turns, saying } = progress;
  switch (message.type) {
    case "start":
      return { ...progress, model: message.model };
    case "delta": {
      const { member, text } = message;
      const before = saying?.member === member ? (saying?.text ?? "") : "";
      return { ...progress, saying: { type: "text", member, text: before + text } };
    }
    case "text":
      return { ...progress, turns: [...turns, message], saying: null };
    case "done":
      return { ...progress, turns: message.transcript?.turns ?? turns, saying: null, end: message };
    default:
      return { ...progress, turns: [...turns, message] };
  }
}
