import { oneLine } from "@/lib/agent/compose/sentences";

/** A heading over its blocks, or nothing when they are all empty. */
export function section(title: string, ...blocks: string[]): string {
  const body = paragraphs(blocks);
  return body && `## ${oneLine(title)}\n\n${body}`;
}

export function paragraphs(blocks: readonly string[]): string {
  return blocks.filter(Boolean).join("\n\n");
}

// Items are not wrapped, so that a condition can be searched for and a diff shows one rule a line.
export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${oneLine(item)}`).join("\n");
}

export function steps(items: readonly string[]): string {
  return items.map((item, at) => `${at + 1}. ${oneLine(item)}`).join("\n");
}

/** A code span that the text's own backticks cannot end. */
export function code(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const ticks = "`".repeat(longest + 1);
  const padding = longest > 0 ? " " : "";
  return ticks + padding + oneLine(text) + padding + ticks;
}
