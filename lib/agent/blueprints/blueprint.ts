import type { Answers } from "@/lib/agent/answers";
import type { Language } from "@/lib/agent/vocabulary";

export interface Blueprint {
  id: string;
  title: string;
  answers: Answers;
}

type Needs = Pick<Answers, "computedOutputs" | "bindings">;

/** A blueprint answers every question about the job. Where it is to run is the person's choice. */
export function defineBlueprint(
  about: { id: string; title: string; language: Language },
  answers: Omit<Answers, "language" | "blueprint" | "targets" | "model" | keyof Needs> &
    Partial<Needs>,
): Blueprint {
  const { id, title, language } = about;
  const needs: Needs = { computedOutputs: [], bindings: [] };
  return {
    id,
    title,
    answers: { ...needs, ...answers, language, blueprint: id, targets: ["claude"], model: null },
  };
}
