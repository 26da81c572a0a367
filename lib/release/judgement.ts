import type { Verdict } from "./stage";

/** What an evaluation came to, and on what. Its label follows the version everywhere. */
export interface Judgement {
  /** Null when a required gate could not run. */
  verdict: Verdict | null;
  evidence: "checks" | "recorded" | "model";
  canned: boolean;
}

export type Grounds = Pick<Judgement, "evidence" | "canned">;

const GROUNDS: Record<Judgement["evidence"], string> = {
  checks: "checks",
  recorded: "recorded output",
  model: "the model",
};

const EXPLANATIONS: Record<Judgement["evidence"], string> = {
  checks: "checks. No behaviour case was run",
  recorded: "checks, and behaviour cases graded on recorded output",
  model: "checks, and behaviour cases run on the model",
};

const withCanned = (words: string, canned: boolean): string =>
  canned ? `${words} with canned tools` : words;

/** What follows "passed on". */
export function groundsOf({ evidence, canned }: Grounds): string {
  return withCanned(GROUNDS[evidence], canned);
}

/** Where there is room for a word or two: "model, canned". */
export function labelOf({ evidence, canned }: Grounds): string {
  return canned ? `${evidence}, canned` : evidence;
}

export function explainEvidence({ evidence, canned }: Grounds): string {
  return `Evidence: ${withCanned(EXPLANATIONS[evidence], canned)}.`;
}
