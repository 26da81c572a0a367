import { type ReactNode, useState } from "react";
import type { Language } from "@/lib/agent/vocabulary";
import type { TemplateCard, TemplateId } from "@/lib/team/templates/templates";
import { LANGUAGE_OPTIONS } from "../../flow/blueprint-gallery";
import { Badge } from "../../ui/badge";
import { Segmented } from "../../ui/segmented";

interface Props {
  cards: Record<Language, TemplateCard[]>;
  onPick: (choice: { id: TemplateId; language: Language }) => void;
}

export function TemplateGallery({ cards, onPick }: Props): ReactNode {
  const [language, setLanguage] = useState<Language>("en");
  return (
    <section aria-labelledby="templates" className="flex flex-col gap-3">
      <div className="flex items-center justify-between gap-3">
        <h2 id="templates" className="font-semibold text-base">
          Or start from a template
        </h2>
        <Segmented
          label="Language"
          options={LANGUAGE_OPTIONS}
          value={language}
          onChange={setLanguage}
        />
      </div>
      <p className="-mt-2 text-muted">
        Each is complete and tested, and comes with its seven answers for you to change.
      </p>
      <ul lang={language} className="grid gap-2.5">
        {cards[language].map(({ id, title, description, pattern, members }) => (
          <li key={id} className="grid">
            <button
              type="button"
              onClick={() => onPick({ id, language })}
              className="flex flex-col gap-1 rounded-lg border p-3 text-left transition-colors hover:border-accent"
            >
              <span className="flex items-center justify-between gap-2 font-semibold">
                {title}
                <Badge>{pattern}</Badge>
              </span>
              <span className="text-muted text-xs">{description}</span>
              <span className="pt-1 font-medium text-muted text-xs">{members.join(" · ")}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
