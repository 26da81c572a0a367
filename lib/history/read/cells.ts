import { isRecord, type Json, textOf } from "@/lib/formats/json";
import { parseJson } from "@/lib/formats/parse-json";
import type { FileError } from "@/lib/formats/source-file";
import type { Entry } from "../entry";

/** What some files held, and the lines or files that could not be used. */
export interface Reading {
  entries: Entry[];
  problems: FileError[];
}

/** A prompt may have a whole file pasted into it. Its opening says what is asked. */
export const LONGEST_PROMPT = 4_000;
const LONGEST_LABEL = 500;
const MOST_SKILLS = 50;
const MOST_TOKENS = 2 ** 31 - 1;

/** How people fill a cell that has nothing to say. */
const NOTHING = /^(?:[-–—?]*|n\/?a|none|null|nil|no|false|undefined|无|なし)$/i;

export function textIn(cell: Json | undefined, longest = LONGEST_LABEL): string {
  const value = isRecord(cell) ? (cell.name ?? cell.text ?? cell.id) : cell;
  const text = (textOf(value) ?? "").trim().normalize("NFC");
  return text.slice(0, longest).replace(/\p{Cs}/gu, "");
}

export function labelIn(cell: Json | undefined): string | null {
  const text = textIn(cell);
  return NOTHING.test(text) ? null : text;
}

/** A list, a list written out as JSON, or names with any usual separator. */
export function namesIn(cell: Json | undefined): string[] {
  const value = typeof cell === "string" && cell.startsWith("[") ? (parseJson(cell) ?? cell) : cell;
  const names = (Array.isArray(value) ? value : [value])
    .flatMap((item) => textIn(item, LONGEST_PROMPT).split(/[,;|\n，；、]/))
    .flatMap(
      (name) => labelIn(name.replace(/^[\s"'[]+|(?<![\s"'\]])[\s"'\]]+$/g, "").toLowerCase()) ?? [],
    );
  return [...new Set(names)].slice(0, MOST_SKILLS).sort();
}

/** 2400, "2,400", "2.400", "2 400", "2.4k" or "2400 tokens". Undefined for anything else. */
export function tokensIn(cell: Json | undefined): number | null | undefined {
  const text = labelIn(cell);
  if (text === null) return null;
  const count = typeof cell === "number" ? cell : parseCount(text.normalize("NFKC"));
  return count >= 0 && count <= MOST_TOKENS ? Math.round(count) : undefined;
}

function parseCount(text: string): number {
  const [, digits, thousands] = /^~?(\d[\d.,'’_ ]{0,30})(k)?\s*(?:tokens?)?$/i.exec(text) ?? [];
  if (digits === undefined) return Number(text);
  const whole = thousands ? digits : digits.replace(/[.,](?=\d{3}(?!\d))/g, "");
  return Number(whole.replace(/['’_ ]/g, "").replace(",", ".")) * (thousands ? 1000 : 1);
}
