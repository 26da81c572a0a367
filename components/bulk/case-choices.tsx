import { type ReactNode, useState } from "react";
import { CASES_NEEDED } from "@/lib/routing/gates/report";
import type { CaseOffer } from "@/lib/server/bulk/propose-cases-for";
import { AddPrompt } from "../routing/add-prompt";

interface Props extends CaseOffer {
  label: string;
  chosen: readonly string[];
  onChange: (chosen: string[]) => void;
}

/** One agent's proposed prompts of one kind, with a box for more while it has too few. */
export function CaseChoices({ label, confirmed, proposed, chosen, onChange }: Props): ReactNode {
  const [typed, setTyped] = useState<string[]>([]);
  const offered = [...new Set([...proposed.map(({ prompt }) => prompt), ...typed])];
  const count = confirmed + chosen.length;
  const isShort = count < CASES_NEEDED;
  const without = (prompt: string): string[] => chosen.filter((other) => other !== prompt);

  function add(prompt: string): void {
    setTyped([...typed, prompt]);
    onChange([...without(prompt), prompt]);
  }

  return (
    <fieldset aria-label={label} className="flex min-w-0 flex-col text-xs">
      <p className="font-medium">
        {label}{" "}
        <span className={isShort ? "text-warn" : "text-muted"}>
          · {isShort ? `${count} of ${CASES_NEEDED}` : count}
        </span>
      </p>
      {offered.map((prompt) => (
        <label key={prompt} className="flex items-start gap-2 py-1">
          <input
            type="checkbox"
            className="mt-px shrink-0"
            checked={chosen.includes(prompt)}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosen, prompt] : without(prompt))
            }
          />
          <span dir="auto" className="wrap-anywhere min-w-0">
            {prompt}
          </span>
        </label>
      ))}
      {(isShort || typed.length > 0) && (
        <AddPrompt label={`A prompt that it ${label.toLowerCase()}`} onAdd={add} />
      )}
    </fieldset>
  );
}
