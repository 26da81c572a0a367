import type { Language } from "@/lib/agent/vocabulary";
import { CALCULATIONS } from "@/lib/catalog/gaps/calculations";

/** How a clause comes by a number. What it `reports` is computed only if it names a metric. */
export type Deed =
  | "calculates"
  | "totals"
  | "counts"
  | "splits"
  | "converts"
  | "forecasts"
  | "values"
  | "prices"
  | "scores"
  | "ranks"
  | "reports";

/** The outputs of the calculations that a text names, or else the fallback. */
export function knownIn(text: string, language: Language, fallback: string[] = []): string[] {
  const known = CALCULATIONS.filter(({ cue }) => cue.test(text));
  const labels = known.flatMap(({ outputs }) => outputs.map((output) => output[language]));
  return labels.length > 0 ? labels : fallback;
}
