import { expect, it } from "vitest";
import { readRecordings } from "@/lib/behaviour/recorded/read-recordings";
import { rawFile } from "../definition";
import { ANSWER, QUESTION, recordClaude } from "./record-claude";

const AS_AGENT = ["--agent", "tides"];
const STREAM = ["--output-format", "stream-json", "--verbose"];
const SEEN = { answer: ANSWER, calls: ["Read: Dover 06:42"] };
const UNSEEN = { answer: ANSWER, calls: null };

function read(text: string) {
  const cases = [{ id: "dover", input: QUESTION, assertions: [] }];
  const { recorded, problems } = readRecordings([rawFile("out.jsonl", text)], cases, "tides");
  expect(problems).toEqual([]);
  const { answer, turns = [], textOnly } = recorded[0]?.transcript ?? {};
  const calls = turns
    .filter((turn) => turn.type === "tool")
    .map(({ tool, output }) => `${tool}: ${/Dover \S+/.exec(String(output))}`);
  return { answer, calls: textOnly ? null : calls };
}

it.each([
  ["json", ["--output-format", "json"], UNSEEN],
  ["json, verbose", ["--output-format", "json", "--verbose"], SEEN],
  ["stream-json", STREAM, SEEN],
])("reads Claude Code's %s, and its session log", async (_name, format, expected) => {
  const { printed, logs } = await recordClaude([...AS_AGENT, ...format]);
  expect(read(printed)).toEqual(expected);
  expect(logs.map(read)).toEqual([SEEN]);
});

it("reads the agent's own answer, where Claude Code handed it the work", async () => {
  const { printed, logs } = await recordClaude(STREAM);
  expect(read(printed)).toEqual(SEEN);
  expect(logs.map(read)).toEqual(expect.arrayContaining([SEEN, UNSEEN]));
});
