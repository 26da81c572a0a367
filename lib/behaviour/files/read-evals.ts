import { isRecord, type Json } from "@/lib/formats/json";
import type { RawFile } from "@/lib/formats/source-file";
import type { Table } from "@/lib/formats/table/table";
import { parseEdited, tableText } from "@/lib/formats/table/table-text";
import type { CASE_COLUMNS } from "./case-columns";

const LISTS = [
  ["should_trigger", true],
  ["should_not_trigger", false],
] as const;

/** Guild's evals.json, as the rows that would say the same. Null for any other file. */
export function readEvals(file: RawFile): Table<keyof typeof CASE_COLUMNS> | null {
  const decoded = tableText(file);
  if (!decoded.ok) return null;
  const text = decoded.value;
  const evals = parseEdited(text);
  if (!isRecord(evals) || !LISTS.some(([key]) => Array.isArray(evals[key]))) return null;

  const rows = LISTS.flatMap(([key, shouldTrigger]) => {
    let at = Math.max(text.indexOf(`"${key}"`), 0);
    let line = text.slice(0, at).split("\n").length;
    return [evals[key] ?? []].flat().map((item: Json) => {
      const { id = null, prompt, query } = isRecord(item) ? item : { prompt: item, query: null };
      const found = Math.max(text.indexOf(JSON.stringify(prompt ?? query ?? id), at), at);
      line += text.slice(at, found).split("\n").length - 1;
      at = found;
      const input = prompt ?? query;
      return {
        line,
        cells: { id, input: typeof input === "string" ? input : null, shouldTrigger },
      };
    });
  });
  return { rows, problems: [], ignored: [] };
}
