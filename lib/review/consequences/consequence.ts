import { plural } from "@/lib/text/plural";

/** What a line is about, from what a reviewer must not miss down to what is good to know. */
const WEIGHTS = ["breakage", "access", "routing", "structure", "tests", "reach", "size"] as const;
const TONES = ["bad", "warn", "neutral", "good"] as const;
const MOST_DETAILS = 8;

export type Tone = (typeof TONES)[number];

/** One thing that a change will do. In its texts, code stands between backticks. */
export interface Consequence {
  weight: (typeof WEIGHTS)[number];
  tone: Tone;
  /** A few words: "Gains `Bash`". */
  text: string;
  /** Sentences that say why, or what exactly. */
  detail: string[];
  links?: { label: string; href: string; note: string }[];
}

export function byWeight(a: Consequence, b: Consequence): number {
  return (
    WEIGHTS.indexOf(a.weight) - WEIGHTS.indexOf(b.weight) ||
    TONES.indexOf(a.tone) - TONES.indexOf(b.tone)
  );
}

export function consequence(
  weight: Consequence["weight"],
  tone: Tone,
  text: string,
  detail: readonly string[] = [],
): Consequence {
  const all = [...new Set(detail)].filter(Boolean);
  const rest = all.splice(all.length > MOST_DETAILS ? MOST_DETAILS - 1 : MOST_DETAILS);
  const more = rest.length > 0 ? [`And ${plural(rest.length, "other")}.`] : [];
  return { weight, tone, text, detail: [...all, ...more] };
}

/** The items of `items` that `others` lacks, counting repeats. */
export function without<Item>(
  items: readonly Item[],
  others: readonly Item[],
  keyOf: (item: Item) => string = String,
): Item[] {
  const left = new Map<string, number>();
  for (const key of others.map((other) => keyOf(other))) left.set(key, (left.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = keyOf(item);
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count <= 0;
  });
}

/** Lines that several members or hosts share, each once, with those who share it. */
export function shared(
  sources: readonly { name: string; lines: readonly Consequence[] }[],
): { line: Consequence; names: string[] }[] {
  const groups = new Map<string, { line: Consequence; names: string[] }>();
  for (const { name, lines } of sources) {
    for (const line of lines) {
      const group = groups.get(line.text) ?? { line, names: [] };
      groups.set(line.text, group);
      group.names.push(name);
    }
  }
  return [...groups.values()];
}
