import { openingOf } from "@/lib/text/clip";

/** One past request, or one reflection on a task. */
export interface Entry {
  /** The task or run that it belongs to. Empty where the log names none. */
  task: string;
  /** Empty for a reflection, which has only a gap note. */
  prompt: string;
  agent: string | null;
  skills: string[];
  contextTokens: number | null;
  gapNote: string | null;
}

export interface StoredEntry extends Entry {
  id: number;
}

/** Without a task's name, each request is a task of its own. */
export function taskOf({ task, prompt, gapNote }: Entry): string {
  return task || prompt || (gapNote ?? "");
}

const LONGEST_QUOTE = 110;

export function quote(text: string): string {
  const line = text
    .slice(0, LONGEST_QUOTE * 4)
    .replace(/\s+/g, " ")
    .replaceAll("`", "'");
  return `“${openingOf(line, LONGEST_QUOTE)}”`;
}
