import type { FormatIndex, IndexEntry } from "./format";
import { type AnyFormatId, isAgentFormat } from "./format-id";
import { FORMATS } from "./formats";

/** The format's indexes in which some of these agents belong. */
export function indexesFor(to: AnyFormatId, entries: readonly IndexEntry[]): FormatIndex[] {
  if (!isAgentFormat(to) || entries.length === 0) return [];
  const { index, skillIndex } = FORMATS[to];
  const hasSkills = entries.some(({ skill }) => skill);
  return [index, hasSkills ? skillIndex : undefined].filter((one) => one !== undefined);
}
