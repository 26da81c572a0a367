import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Formula } from "@/lib/catalog/formula/formula";
import { startersFor } from "@/lib/catalog/formula/starters";
import { Badge } from "../../ui/badge";
import { useToolRequest } from "../use-tool-request";

export function StarterGallery({ onChoose }: { onChoose: (formula: Formula) => void }): ReactNode {
  const { name, purpose, outputs } = useToolRequest();
  return (
    <section aria-label="Starters" className="grid gap-2 sm:grid-cols-2 lg:grid-cols-4">
      <h2 className="col-span-full font-semibold">
        Start from one of these, or write your own below
      </h2>
      {startersFor([name, purpose, ...outputs].join(" ")).map(({ formula, isSuggested }) => (
        <button
          key={formula.title}
          type="button"
          className={clsx(
            "flex flex-col gap-0.5 rounded-lg border p-3 text-left hover:bg-canvas",
            isSuggested && "border-accent",
          )}
          onClick={() => onChoose(formula)}
        >
          <span className="flex flex-wrap items-center gap-x-2 font-medium">
            {formula.title} {isSuggested && <Badge tint="accent">Suggested</Badge>}
          </span>
          <span className="text-muted text-xs">{formula.description}</span>
        </button>
      ))}
    </section>
  );
}
