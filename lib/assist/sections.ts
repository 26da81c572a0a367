import { splitProse } from "@/lib/rules/prose";
import type { Span } from "@/lib/text/span";

/** A heading and all that stands under it, subsections included. Level 0 is the text before any. */
export interface Section extends Span {
  level: number;
  title: string;
}

const HEADING = /^ {0,3}(#{1,6})[ \t]+(\S.*)/;

export function headingsOf(markdown: string): Omit<Section, "end">[] {
  return splitProse(markdown).lines.flatMap(({ text, start }) => {
    const [, marks, title] = HEADING.exec(text) ?? [];
    return marks && title ? { level: marks.length, title: title.trim(), start } : [];
  });
}

export function sectionsOf(prompt: string): Section[] {
  const headings = headingsOf(prompt);
  const endBefore = (next?: { start: number }) => prompt.slice(0, next?.start).trimEnd().length;
  const sections = headings.map((heading, place) => ({
    ...heading,
    end: endBefore(headings.find(({ level }, other) => other > place && level <= heading.level)),
  }));
  const opening = { level: 0, title: "", start: 0, end: endBefore(headings[0]) };
  return headings.length > 0 && opening.end > 0 ? [opening, ...sections] : sections;
}
