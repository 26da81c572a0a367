import { applyEdits, type TextEdit } from "@/lib/text/span";
import { type Line, linesOf } from "../syntax/lines";
import { NONE_YET, rowsIn, type Section, sectionsOf, setRows, TABLE_HEAD } from "./catalog-rows";

/** Undoes the entering of these ids in `original`, and keeps what else has changed since. */
export function takeBackRows(catalog: string, ids: readonly string[], original: string): string {
  const before = sectionsOf(original);
  const displaced = rowsIn(original);
  const cleared = setRows(catalog, new Map(ids.map((id) => [id, displaced.get(id) ?? null])));
  const edits = sectionsOf(cleared).flatMap((section) => {
    const was = before.find(({ division }) => division === section.division);
    return asItWas(cleared, section, original, was);
  });
  return applyEdits(cleared, edits);
}

/** A division that says what it said gets back its order, its "none yet" line, or its absence. */
function asItWas(
  catalog: string,
  section: Section,
  original: string,
  was: Section | undefined,
): TextEdit[] {
  if (contentOf(section) !== contentOf(was)) return [];
  const { heading, lines } = section;
  if (was) {
    const end = lastOf(section).end;
    return [{ start: heading.end, end, text: original.slice(was.heading.end, lastOf(was).end) }];
  }
  const above = [...linesOf(catalog, 0, heading.start)].findLast(isFilled);
  const isMusters = lines.some(({ text }) => text === TABLE_HEAD[0]);
  return isMusters ? [{ start: above?.end ?? 0, end: lastOf(section).end, text: "" }] : [];
}

function contentOf(section: Section | undefined): string {
  const lines = section?.lines.filter(isFilled).map(({ text }) => text) ?? [];
  const said = lines.filter((text) => !TABLE_HEAD.includes(text) && !NONE_YET.test(text));
  return said.sort().join("\n");
}

function lastOf({ heading, lines }: Section): Line {
  return lines.findLast(isFilled) ?? heading;
}

function isFilled({ text }: Line): boolean {
  return text.trim() !== "";
}
