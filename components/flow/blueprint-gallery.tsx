import { type ReactNode, useState } from "react";
import type { Language } from "@/lib/agent/vocabulary";
import { ColorDot } from "../design/color-dot";
import { Segmented } from "../ui/segmented";

export interface BlueprintCard {
  id: string;
  language: Language;
  title: string;
  job: string;
  division: string;
  color: string;
}

export const LANGUAGE_OPTIONS = [
  { value: "en", label: "English" },
  { value: "zh", label: "中文" },
] as const;

interface Props {
  cards: readonly BlueprintCard[];
  onPick: (choice: { id: string; language: Language }) => void;
}

export function BlueprintGallery({ cards, onPick }: Props): ReactNode {
  const [language, setLanguage] = useState<Language>("en");
  return (
    <section aria-labelledby="blueprints" className="flex flex-col gap-3">
      <div className="flex items-center justify-between gap-3">
        <h2 id="blueprints" className="font-semibold text-base">
          Or start from a blueprint
        </h2>
        <Segmented
          label="Language"
          options={LANGUAGE_OPTIONS}
          value={language}
          onChange={setLanguage}
        />
      </div>
      <ul lang={language} className="grid gap-2.5 sm:grid-cols-2 xl:grid-cols-3">
        {cards
          .filter((card) => card.language === language)
          .map(({ id, title, job, division, color }) => (
            <li key={id} className="grid">
              <button
                type="button"
                onClick={() => onPick({ id, language })}
                className="flex flex-col gap-1 rounded-lg border p-3 text-left transition-colors hover:border-accent"
              >
                <span className="flex items-center gap-2 font-semibold">
                  <ColorDot color={color} />
                  {title}
                </span>
                <span className="text-muted text-xs">{job}</span>
                <span className="mt-auto pt-1 font-medium text-muted text-xs">{division}</span>
              </button>
            </li>
          ))}
      </ul>
    </section>
  );
}
