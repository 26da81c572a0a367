import type { Json } from "@/lib/formats/json";
import { parseJson } from "@/lib/formats/parse-json";

const YES = /^(?:true|yes|y|1|x|✓|✔|wahr|ja|vrai|oui|verdadero|s[ií]|是)$/i;
const NO = /^(?:false|no|n|0|falsch|nein|faux|non|falso|否)$/i;

export function textIn(cell: Json | undefined): string {
  if (cell === undefined || cell === null) return "";
  return typeof cell === "string" ? cell : JSON.stringify(cell);
}

/** Spreadsheets write TRUE in their own language. Null is neither. */
export function flagIn(cell: Json | undefined): boolean | null {
  const text = textIn(cell).trim();
  return YES.test(text) ? true : NO.test(text) ? false : null;
}

/** In a spreadsheet, a list or an object can only be JSON in a cell. */
export function jsonInCell(cell: Json): Json {
  const parsed = typeof cell === "string" ? parseJson(cell) : cell;
  return typeof parsed === "object" && parsed !== null ? parsed : cell;
}

/** The texts of a list, or of a repeated column. With a separator, one cell may hold several. */
export function textsIn(cell: Json | undefined, separator?: RegExp): string[] {
  if (Array.isArray(cell)) return cell.flatMap((item) => textsIn(item, separator));
  const text = textIn(cell);
  if (!separator) return text.trim() === "" ? [] : [text];
  const list = jsonInCell(text);
  const isList =
    Array.isArray(list) && list.length > 0 && list.every((item) => typeof item === "string");
  return (isList ? list : text.split(separator)).map((item) => item.trim()).filter(Boolean);
}
