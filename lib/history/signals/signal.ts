import { plural } from "@/lib/text/plural";
import type { Signal } from "../extraction";

const THRESHOLDS: Record<Signal["id"], Pick<Signal, "title" | "needed">> = {
  recurrence: { title: "The same skills recur in unrelated tasks", needed: 3 },
  distinct: { title: "Its triggers are distinct, and a neighbour needs a clause", needed: 1 },
  context: { title: "It would isolate enough context", needed: 2_000 },
  reflections: { title: "Notes name the same role", needed: 3 },
  cases: { title: "Positive and negative cases can be derived", needed: 3 },
};

const LINES_SHOWN = 3;

export function signal(id: Signal["id"], count: number, evidence: (string | false)[]): Signal {
  const { title, needed } = THRESHOLDS[id];
  const lines = evidence.filter((line) => line !== false);
  return { id, title, count, needed, holds: count >= needed, evidence: lines };
}

/** The first few as lines of evidence, and how many more there are. */
export function firstFew<Item>(items: readonly Item[], lineOf: (item: Item) => string): string[] {
  const more = items.length - LINES_SHOWN;
  const lines = items.slice(0, LINES_SHOWN).map(lineOf);
  return more > 0 ? [...lines, `And ${plural(more, "more", "more")}.`] : lines;
}

export function codes(names: readonly string[]): string {
  return names.map((name) => `\`${name.replaceAll("`", "'")}\``).join(", ");
}
