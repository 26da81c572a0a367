import { decodeFile } from "@/lib/formats/encoding";
import type { Json } from "@/lib/formats/json";
import type { FileError, RawFile } from "@/lib/formats/source-file";
import { readTable } from "@/lib/formats/table/read-table";
import { describeFailure } from "@/lib/result";
import { quote } from "@/lib/rules/wording";
import type { BehaviourCase } from "../behaviour-case";
import type { Transcript } from "../transcript";
import { readClaudeEvents } from "./claude-events";
import { claudeExchanges, type Exchange } from "./claude-transcripts";

const COLUMNS = {
  case: ["case", "case id", "id", "name"],
  input: ["input", "prompt", "question"],
  output: ["output", "answer", "response", "result"],
};

/** A file or a paste. With no `caseId`, its content or its name must say which case it answers. */
export interface Recording extends RawFile {
  caseId?: string;
}

export interface Recordings {
  recorded: { caseId: string; transcript: Transcript }[];
  problems: FileError[];
}

/** An exchange, with what might name its case, the surest first. */
interface Find extends Exchange {
  line: number;
  names: string[];
}

/** The host's real output for each case. `name` is the agent's, and null for a team. */
export function readRecordings(
  files: readonly Recording[],
  cases: readonly BehaviourCase[],
  name: string | null,
): Recordings {
  const transcripts = new Map<string, Transcript>();
  const problems: FileError[] = [];
  const caseNamed = finderOf(cases);
  for (const file of files) {
    const report = (line: number, message: string) =>
      void problems.push({ path: file.path, line, message });
    for (const { line, names, transcript, problem } of findsIn(file, cases, name, report)) {
      const found = names.map(caseNamed).find(Boolean);
      if (problem) report(line, problem);
      else if (!found) report(line, unmatched(names));
      else {
        if (transcripts.has(found.id)) report(line, "Its case has two outputs. This one is used.");
        transcripts.set(found.id, { ...transcript, input: transcript.input || found.input });
      }
    }
  }
  const recorded = [...transcripts].map(([caseId, transcript]) => ({ caseId, transcript }));
  return { recorded, problems };
}

function findsIn(
  file: Recording,
  cases: readonly BehaviourCase[],
  name: string | null,
  report: (line: number, message: string) => undefined,
): Find[] {
  const decoded = decodeFile(file);
  if (!decoded.ok) return report(1, describeFailure(decoded.error)) ?? [];
  const exchanges = exchangesIn(decoded.value.text, name);
  if (file.caseId !== undefined) {
    const { input = "" } = cases.find(({ id }) => id === file.caseId) ?? {};
    const asked = exchanges.findLast(({ transcript }) => keyOf(transcript.input) === keyOf(input));
    const chosen = asked ?? exchanges.at(-1);
    return chosen ? [{ ...chosen, line: 1, names: [file.caseId] }] : [];
  }

  const isPlain = readClaudeEvents(decoded.value.text).length === 0 || isTable(file);
  const table = isPlain ? readTable(file, COLUMNS) : null;
  if (table?.ok && table.value.rows.some(({ cells }) => isRow(cells))) {
    for (const { line, message } of table.value.problems) report(line, message);
    return table.value.rows.flatMap(({ line, cells }) =>
      exchangesIn(asText(cells.output), name)
        .slice(-1)
        .map((last) => ({ ...last, line, names: [cells.case, cells.input].map(asText) })),
    );
  }
  const stem = file.path.replace(/^.*[\\/]|\.[^.]*$/g, "");
  const fallbacks = exchanges.length > 1 ? [] : [stem, cases.length === 1 ? cases[0]?.id : ""];
  return exchanges.map((exchange) => ({
    ...exchange,
    line: 1,
    names: [exchange.transcript.input, ...fallbacks.map(asText)],
  }));
}

/** A cell of a CSV file may hold a whole stream, whose lines would pass for the file's own. */
function isTable({ path }: RawFile): boolean {
  return /\.[ct]sv$/i.test(path);
}

function isRow(cells: Partial<Record<keyof typeof COLUMNS, Json>>): boolean {
  return cells.output !== undefined && (cells.case ?? cells.input) !== undefined;
}

function exchangesIn(text: string, name: string | null): Exchange[] {
  const events = readClaudeEvents(text);
  if (events.length > 0) return claudeExchanges(events, name);
  const answer = text.replace(/\r\n?/g, "\n").trim();
  const transcript: Transcript = {
    source: "recorded",
    model: null,
    input: "",
    turns: [{ type: "text", text: answer }],
    textOnly: true,
    answer,
    tokens: { input: 0, output: 0 },
    ms: 0,
  };
  return [{ transcript, problem: answer ? null : "The output is empty. Give the host's answer." }];
}

/** By id, else by a name or an input that only one case has. */
function finderOf(cases: readonly BehaviourCase[]): (name: string) => BehaviourCase | undefined {
  const known = new Map<string, BehaviourCase | undefined>();
  for (const one of cases) {
    for (const key of new Set([one.name ?? "", one.input].map(keyOf))) {
      known.set(key, key === "" || known.has(key) ? undefined : one);
    }
  }
  const byId = new Map(cases.map((one) => [one.id, one]));
  return (name) => byId.get(name.trim()) ?? known.get(keyOf(name));
}

function keyOf(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}

function asText(value: Json | undefined): string {
  return typeof value === "string" ? value : value === undefined ? "" : JSON.stringify(value);
}

function unmatched(names: readonly string[]): string {
  const name = quote(names.find(Boolean) ?? "");
  return `No single case has ${name} as its id, name or input. Choose the case that it answers.`;
}
