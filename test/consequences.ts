import type { Content } from "@/lib/formats/content";
import type { Consequence } from "@/lib/review/consequences/consequence";
import { consequencesOf } from "@/lib/review/consequences/consequences-of";

/** In a studio that holds nothing else. */
export function linesOf(before: Content | null, after: Content): Consequence[] {
  const subject = (content: Content) => ({ content, others: [], pinned: [], settings: {} });
  return consequencesOf({ before: before && subject(before), after: subject(after) });
}

export function headlines(before: Content | null, after: Content): string[] {
  return linesOf(before, after).map(({ tone, text }) => `${tone}: ${text}`);
}
