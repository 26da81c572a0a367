import { isRecord, type JsonRecord } from "@/lib/formats/json";
import { parseJson } from "@/lib/formats/parse-json";
import type { FileError, SourceFile } from "@/lib/formats/source-file";
import { tally } from "../tally";
import { LONGEST_PROMPT, labelIn, namesIn, type Reading, textIn, tokensIn } from "./cells";

/** Guild's word for the session itself, which takes whatever no specialist does. */
const MAIN = "main";
const NOT_AN_EVENT = "The line is not a JSON object, so this event is left out. Mend or delete it.";

/** One run's `events.ndjson`: its prompts, each owned by the run's most frequent specialist. */
export function readEvents(
  { path, text }: SourceFile,
  run: string,
  bundleTokens: number | null,
): Reading {
  const events: JsonRecord[] = [];
  const problems: FileError[] = [];
  for (const [index, line] of text.split(/\r{0,2}\n|\r/).entries()) {
    if (line.trim() === "") continue;
    const event = parseJson(line);
    if (isRecord(event)) events.push(event);
    else problems.push({ path, line: index + 1, message: NOT_AN_EVENT });
  }

  const specialists = events.flatMap(({ specialist }) => labelIn(specialist) ?? []);
  const agent = tally(specialists.filter((name) => name !== MAIN))[0]?.[0] ?? MAIN;
  const skills = namesIn(events.flatMap(({ skill, skills }) => namesIn(skills ?? skill)));
  const largest = events.reduce(
    (most, event) => Math.max(most, tokensIn(event.context_tokens ?? event.tokens_in) ?? 0),
    0,
  );
  const contextTokens = bundleTokens ?? (largest || null);
  const entries = events
    .filter(({ event }) => event === "UserPromptSubmit")
    .map(({ prompt }) => textIn(prompt, LONGEST_PROMPT))
    .filter(Boolean)
    .map((prompt) => ({ task: run, prompt, agent, skills, contextTokens, gapNote: null }));
  return { entries, problems };
}
