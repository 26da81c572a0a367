import type { Answers } from "@/lib/agent/answers";
import type { Language } from "@/lib/agent/vocabulary";

export interface Blueprint {
  id: string;
  title: string;
  answers: Answers;
}

/** A blueprint answers every question about the job. Where it is to run is the person's choice. */
export function defineBlueprint(
  about: { id: string; title: string; language: Language },
  answers: Omit<Answers, "language" | "blueprint" | "targets" | "model">,
): Blueprint {
  const { id, title, language } = about;
  return {
    id,
    title,
    answers: { ...answers, language, blueprint: id, targets: ["claude"], model: null },
  };
}
