import type { ComputedOutput } from "@/lib/catalog/binding";
import { redactSecrets } from "@/lib/rules/secrets";
import type { Assertion, CannedResult } from "./behaviour-case";
import { jsonIn } from "./grade/json-in";
import { traceNumbers } from "./trace/trace-numbers";
import type { Transcript } from "./transcript";

const MOST_PHRASES = 2;
/** A heading, or words in bold: what the answer itself marks as mattering. */
const STRESSED = /^#{1,4} +([^\n*`]{3,40})$|\*\*([^\n*`]{3,40})\*\*/gm;

/** What held of a run and is likely to hold of any good one, for a person to keep or change. */
export function assertionsFrom(
  transcript: Transcript,
  outputs: readonly ComputedOutput[],
): Assertion[] {
  const tools = new Set(callsOf(transcript).map(({ tool }) => tool));
  const givesNumbers = traceNumbers(transcript, outputs, false).some(
    ({ status }) => status !== "absent",
  );
  const numbers: Assertion[] = givesNumbers ? [{ kind: "numbers_traced" }] : [];
  return [
    ...Array.from(tools, (tool): Assertion => ({ kind: "tool_called", tool })),
    ...numbers,
    ...(shapeOf(transcript.answer) ?? phrasesOf(transcript.answer)),
  ];
}

/** Results that were canned always stay so, since nothing else would give them again. */
export function cannedFrom(transcript: Transcript, keepsReal: boolean): CannedResult[] {
  return callsOf(transcript)
    .filter(({ canned }) => canned || keepsReal)
    .map(({ tool, output }) => ({
      tool,
      result: redactSecrets(typeof output === "string" ? output : JSON.stringify(output)),
    }));
}

function callsOf({ turns }: Transcript) {
  return turns.filter((turn) => turn.type === "tool").filter(({ isError }) => !isError);
}

function shapeOf(answer: string): Assertion[] | null {
  const [value] = jsonIn(answer);
  if (typeof value !== "object" || value === null || Array.isArray(value)) return null;
  const schema = JSON.stringify({ type: "object", required: Object.keys(value) });
  return [{ kind: "json_schema", schema }];
}

function phrasesOf(answer: string): Assertion[] {
  const phrases = Array.from(redactSecrets(answer).matchAll(STRESSED), ([, heading, bold]) =>
    (heading ?? bold ?? "").replace(/(?<![\s:.：。])[\s:.：。]+$/, "").trim(),
  );
  return [...new Set(phrases.filter(Boolean))]
    .slice(0, MOST_PHRASES)
    .map((text) => ({ kind: "contains", text }));
}
