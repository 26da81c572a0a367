import { fail, ok, type Result } from "@/lib/result";
import { decodeFile } from "../encoding";
import type { Json } from "../json";
import { parseJson } from "../parse-json";
import type { RawFile } from "../source-file";
import { decodeCodePage } from "./code-page";

/** With LF line ends, and without the code fence that a chat puts around it. Lines keep their numbers. */
export function tableText(file: RawFile): Result<string> {
  if (/\.(?:xlsx?|xlsm|ods|numbers)$/i.test(file.path) && file.bytes.subarray(0, 64).includes(0)) {
    return fail("unreadable", "The file is a workbook.", "Save its sheet as CSV and use that.");
  }
  const decoded = decodeFile(file);
  const isLegacy = decoded.ok
    ? decoded.value.encoding === "windows-1252"
    : decoded.error.code === "unreadable";
  const legacy = isLegacy ? decodeCodePage(file.bytes) : null;
  const read = legacy === null ? decoded : ok({ text: legacy });
  if (!read.ok) return read;
  const text = read.value.text.replace(/\r{1,2}\n|\r/g, "\n");
  if (text.trim() === "") return fail("unreadable", "The file is empty.", "Choose another.");
  if (!/^\s*```/.test(text)) return ok(text);
  return ok(text.replace(/```.*/, "").trimEnd().replace(/```$/, ""));
}

/** JSON as people edit it, with comment lines and a comma after the last item. */
export function parseEdited(text: string): Json | undefined {
  const strict = parseJson(text);
  if (strict !== undefined) return strict;
  const uncommented = text.replace(/^[ \t]*(?:#|\/\/).*/gm, "");
  return parseJson(uncommented.replace(/("(?:[^"\\\n]|\\.)*")|,(?=\s*[\]}])/g, "$1"));
}
