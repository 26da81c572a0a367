import { blankAnswers } from "@/lib/agent/answers";
import { firstFree, slugify } from "@/lib/text/slugify";
import type { Proposal } from "./proposal";

export interface Roster {
  names: readonly string[];
  tags: readonly string[];
}

export function proposeAgent(sentence: string, roster: Roster): Proposal {
  const job = sentence.trim();
  const name = firstFree(slugify(`custom ${job}`), (taken) => roster.names.includes(taken));
  const answers = { ...blankAnswers(), job, name, summary: job };
  return { answers, reasons: {}, questions: [], blueprints: [] };
}
