import { dequal } from "dequal";
import { LIMITS } from "@/lib/limits";
import { isRecord, type Json, type JsonRecord } from "../json";
import { isTooDeep } from "../nesting";
import type { SourceFile } from "../source-file";
import { lineBreakAt } from "../syntax/lines";
import { readYamlDocument } from "../syntax/yaml-document";
import { placeIn, withText } from "./bundle-files";
import type { Place, ReadProblem } from "./team-format";

export function readJsonFile(file: SourceFile): { value: JsonRecord; problem: ReadProblem | null } {
  let start = 0;
  try {
    const value: Json = JSON.parse(file.text);
    if (isTooDeep(value)) {
      const cause = `is nested more than ${LIMITS.nesting} levels deep`;
      return { value: {}, problem: problemAt(file, start, cause, "Flatten it.") };
    }
    if (isRecord(value)) return { value, problem: null };
  } catch (error) {
    start = Number(/position (\d+)/.exec(String(error))?.[1] ?? 0);
  }
  const remedy = "Look for a missing quote or bracket, or a comma after the last item.";
  return { value: {}, problem: problemAt(file, start, "is not a valid JSON object", remedy) };
}

function problemAt(file: SourceFile, start: number, cause: string, remedy: string): ReadProblem {
  return {
    ...placeIn(file, { start, end: Math.min(start + 1, file.text.length) }),
    message: `\`${file.path}\` ${cause}.`,
    remedy,
    path: null,
    severity: "error",
  };
}

/** Keeps the file's indentation and line ends, and its bytes if it says this already. */
export function withJson(file: SourceFile, value: JsonRecord): SourceFile {
  const old = readJsonFile(file);
  if (!old.problem && dequal(old.value, value)) return file;
  const indent = /^[ \t]+(?=")/m.exec(file.text)?.[0] ?? "  ";
  const text = `${JSON.stringify(value, null, indent)}\n`;
  return withText(file, text.replaceAll("\n", lineBreakAt(file.text)));
}

/** JSON is YAML, whose reader knows where each value stands. */
export function placeInJson(file: SourceFile, path: readonly (string | number)[]): Place {
  return placeIn(file, readYamlDocument(file.text).spanAt(path));
}
