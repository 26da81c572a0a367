import { expect, test } from "vitest";
import { hostCommand } from "./host-command";

const commandFor = (input: string, agent: string | null = "tides", id = "cork") =>
  hostCommand({ id, input, assertions: [] }, agent);

test("the input is one quoted word, and the file is named for the case", () => {
  expect(commandFor("It's $5, or `more`")).toBe(
    "claude -p 'It'\\''s $5, or `more`' --agent tides --output-format stream-json --verbose > cork.jsonl",
  );
});

test("an input that is a list is not taken for an option", () => {
  expect(commandFor("- Cork\n- Aden")).toContain("-p ' - Cork\n- Aden' ");
});

test("a team's command names no agent, and an id cannot lead out of the folder", () => {
  expect(commandFor("Go", null, "../a b")).toBe(
    "claude -p Go --output-format stream-json --verbose > '..-a b.jsonl'",
  );
});
