import { isRecord, type JsonRecord } from "@/lib/formats/json";
import { parseJson } from "@/lib/formats/parse-json";

const FENCED = /```\w{0,30}[ \t]{0,30}\r?\n?([\s\S]*?)```/g;

export function parseRecord(text: string): JsonRecord | null {
  const value = parseJson(text);
  return isRecord(value) ? value : null;
}

/** The JSON object that a member's answer ends with, fenced or bare, and the words around it. */
export function readOutput(answer: string): { output: JsonRecord | null; words: string } {
  const bare = answer.slice(answer.indexOf("{"), answer.lastIndexOf("}") + 1);
  const candidates = [...answer.matchAll(FENCED)].reverse().map(([whole, json]) => [whole, json]);
  for (const [whole = "", json = ""] of [...candidates, [bare, bare]]) {
    const output = parseRecord(json);
    if (output) return { output, words: answer.replace(whole, "").trim() };
  }
  return { output: null, words: answer.trim() };
}
