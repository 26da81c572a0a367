import { Check } from "lucide-react";
import type { ReactNode } from "react";
import type { ProposedPrompt } from "@/lib/routing/gates/propose-prompts";
import { Button } from "../ui/button";

interface Props {
  label: string;
  proposals: readonly ProposedPrompt[];
  onConfirm: (prompts: string[]) => void;
}

/** Prompts that count for nothing until a person confirms them. */
export function Proposals({ label, proposals, onConfirm }: Props): ReactNode {
  if (proposals.length === 0) return null;
  return (
    <fieldset aria-label={label} className="min-w-0 rounded-md border border-edge border-dashed">
      <div className="flex items-center justify-between gap-3 px-2.5 py-1.5 text-muted text-xs">
        {label}
        {proposals.length > 1 && (
          <Button size="small" onClick={() => onConfirm(proposals.map(({ prompt }) => prompt))}>
            Confirm all {proposals.length}
          </Button>
        )}
      </div>
      <ul>
        {proposals.map(({ prompt, source }) => (
          <li key={prompt} className="flex items-start gap-3 border-t border-dashed px-2.5 py-1.5">
            <p dir="auto" className="wrap-anywhere min-w-0 flex-1">
              {prompt} <span className="text-muted text-xs">· {source}</span>
            </p>
            <Button
              size="small"
              tone="quiet"
              aria-label={`Confirm: ${prompt}`}
              onClick={() => onConfirm([prompt])}
            >
              <Check className="size-3.5" /> Confirm
            </Button>
          </li>
        ))}
      </ul>
    </fieldset>
  );
}
