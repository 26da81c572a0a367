import type { Answers } from "@/lib/agent/answers";
import type { Language } from "@/lib/agent/vocabulary";
import { CHINESE } from "./chinese/phrasebook";
import { displayName } from "./display-name";
import { ENGLISH } from "./english/phrasebook";
import { layoutFor } from "./layouts";
import { heading } from "./markdown";
import type { Phrasebook } from "./phrasebook";

const PHRASEBOOKS: Record<Language, Phrasebook> = { en: ENGLISH, zh: CHINESE };

/** A section with no answer is absent, so with no answers at all the prompt is empty. */
export function composePrompt(answers: Answers): string {
  const phrases = PHRASEBOOKS[answers.language];
  const name = displayName(answers.name.trim(), answers.division, answers.job) || phrases.untitled;
  const { title, level, sections } = layoutFor(answers, name, phrases);

  const body = sections.flatMap((section) => {
    const brief = { answers, phrases, subheading: section.heading === null ? level : level + 1 };
    const blocks = section.parts.flatMap((part) => part(brief)).filter(Boolean);
    if (blocks.length === 0 || section.heading === null) return blocks;
    return [heading(level, section.heading), ...blocks];
  });
  if (body.length === 0) return "";
  return (title === null ? body : [heading(1, title), ...body]).join("\n\n");
}
