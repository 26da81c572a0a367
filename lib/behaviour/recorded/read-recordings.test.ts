import { expect, it } from "vitest";
import { encodeFile } from "@/lib/formats/encoding";
import { claudeStream } from "@/test/claude-stream";
import { rawFile } from "@/test/definition";
import { type Recording, readRecordings } from "./read-recordings";

const cases = [
  { id: "a", name: "Dover", input: "When is high water at Dover?", assertions: [] },
  { id: "b", input: "And at Hull?", assertions: [] },
];
const read = (...files: Recording[]) => readRecordings(files, cases, "tides");
const answers = (...files: Recording[]) =>
  read(...files).recorded.map(({ caseId, transcript }) => `${caseId}: ${transcript.answer}`);
const stream = claudeStream("06:42", { name: "Read", result: '{"at":"06:42"}' });
const BOTH = ["a: 06:42", "b: 07:10"];

it.each([
  ["out.csv", "Case;Output\r\ndover;06:42\r\n\r\nb;07:10\r\n"],
  ["out.csv", 'input,answer\nWhen is high water at Dover?,06:42\n"and at  Hull?",07:10'],
  ["out.jsonl", '{"case":"a","output":"06:42"}\n{"input":"And at Hull?","output":"07:10"}'],
  ["out.jsonl", `${JSON.stringify({ case: "a", output: stream })}\n{"case":"b","output":"07:10"}`],
  ["out.csv", `case,output\na,"${stream.replaceAll('"', '""')}"\nb,07:10`],
])("finds each row's case by id, name or input, in %s", (path, text) => {
  expect(answers(rawFile(path, text))).toEqual(BOTH);
  const bytes = encodeFile({ path, text, encoding: "utf-16le-bom" });
  expect(answers({ path, bytes })).toEqual(BOTH);
});

it("takes a file's name for its case", () => {
  expect(answers(rawFile("runs/Dover.jsonl", stream), rawFile("b.txt", "07:10\n"))).toEqual(BOTH);
});

it("takes an answer for the chosen case as it is, though it looks like a table", () => {
  const text = "case,output\nb,07:10";
  expect(answers({ ...rawFile("paste", text), caseId: "a" })).toEqual([`a: ${text}`]);
});

it("knows the tool calls of a stream, and none of plain text", () => {
  const [streamed, plain] = read(rawFile("a", stream), rawFile("b", "07:10")).recorded;
  expect(streamed?.transcript.textOnly).toBeUndefined();
  expect(streamed?.transcript.turns[0]).toMatchObject({ tool: "Read", output: { at: "06:42" } });
  expect(plain?.transcript).toMatchObject({ textOnly: true, input: "And at Hull?" });
});

it("splits a session log at each prompt", () => {
  const log = [
    ["user", "When is high water at Dover?"],
    ["assistant", "06:42"],
    ["user", "And at Hull?"],
    ["assistant", "07:10"],
  ].map(([type, content]) => JSON.stringify({ type, message: { content } }));
  expect(answers(rawFile("session.jsonl", log.join("\n")))).toEqual(BOTH);
});

it("grades no run that the host cut short or failed, and keeps the rest", () => {
  const { recorded, problems } = read(
    rawFile("a.jsonl", stream.split("\n").slice(0, 3).join("\n")),
    rawFile("a.json", '{"type":"result","subtype":"success","is_error":true,"result":"401"}'),
    rawFile("out.csv", "case,output\nLeith,05:00\nb,07:10"),
  );
  expect(recorded.map(({ caseId }) => caseId)).toEqual(["b"]);
  expect(problems.map(({ line, message }) => `${line}: ${message}`)).toEqual([
    "1: It ends before the answer. Record the whole run.",
    "1: Claude Code ended with an error, “401”. Run it again.",
    "2: No single case has “Leith” as its id, name or input. Choose the case that it answers.",
  ]);
});
