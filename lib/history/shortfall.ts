import { plural } from "@/lib/text/plural";
import type { Signal } from "./extraction";

const UNITS: Record<Signal["id"], [one: string, many?: string]> = {
  recurrence: ["unrelated task"],
  distinct: ["neighbour"],
  context: ["token a task", "tokens a task"],
  reflections: ["note"],
  cases: ["case of each kind", "cases of each kind"],
};

/** "2 unrelated tasks, 3 needed". */
export function tallyOf({ id, count, needed }: Signal): string {
  return `${plural(count, ...UNITS[id])}, ${needed.toLocaleString("en")} needed`;
}

/** One sentence for each signal that falls short, with its count. Null when all hold. */
export function shortfallOf(signals: readonly Signal[]): string | null {
  const short = signals.filter(({ holds }) => !holds);
  const sentences = short.map((signal) => `“${signal.title}” falls short: ${tallyOf(signal)}.`);
  return sentences.join(" ") || null;
}
