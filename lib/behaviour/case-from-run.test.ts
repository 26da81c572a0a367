import { expect, test } from "vitest";
import { call, transcriptOf } from "@/test/transcript";
import { assertionsFrom, cannedFrom } from "./case-from-run";

const OUTPUTS = [{ label: "margin", tool: "ratio" }];

test("it proposes each tool that worked, the computed number and the stressed words", () => {
  const calls = [call("ratio", 0.42), call("ratio", 0.42), call("Bash", "No.", {}, true)];
  const run = transcriptOf("Go.", "## Findings\n\nThe **margin:** 0.42, **below** plan.", calls);
  expect(assertionsFrom(run, OUTPUTS)).toEqual([
    { kind: "tool_called", tool: "ratio" },
    { kind: "numbers_traced" },
    { kind: "contains", text: "Findings" },
    { kind: "contains", text: "margin" },
  ]);
});

test("an answer in JSON is held to its keys, and not to its values", () => {
  expect(assertionsFrom(transcriptOf("Go.", '{"port": "Cork", "due": true}'), [])).toEqual([
    { kind: "json_schema", schema: '{"type":"object","required":["port","due"]}' },
  ]);
});

test("plain prose gets no made-up assertion", () => {
  expect(assertionsFrom(transcriptOf("Hello.", "Good morning."), OUTPUTS)).toEqual([]);
});

test("canned results stay canned, and real ones become so only if asked", () => {
  const read = { ...call("Read", "Tariff 7"), canned: true };
  const run = transcriptOf("Go.", "Done.", [read, call("ratio", { value: 2 })]);
  expect(cannedFrom(run, false)).toEqual([{ tool: "Read", result: "Tariff 7" }]);
  expect(cannedFrom(run, true)[1]).toEqual({ tool: "ratio", result: '{"value":2}' });
});
