import { expect, it } from "vitest";
import { positionAt } from "@/lib/text/span";
import { contentFrom } from "@/test/definition";
import { readContent } from "../agent-content";

const read = (text: string) => readContent(contentFrom(text, "codex"));
const CLEAN = `name = "neaps" # ours\ndeveloper_instructions = '''\nOne\nname = "not a key"\n'''\n\n[features]\nshell_tool = false\n`;

it.each(["\n", "\r\n", "\r"])("reads keys, tables and their places with %j line ends", (end) => {
  const text = CLEAN.replaceAll("\n", end);
  const { agent, entries } = read(text);
  expect(agent).toMatchObject({
    name: "neaps",
    prompt: 'One\nname = "not a key"',
    tools: { allow: null, deny: ["Bash"] },
  });
  expect(entries.map(({ keySpan }) => positionAt(text, keySpan.start).line)).toEqual([1, 2, 7]);
});

it("calls an agent without a name after its file", () => {
  expect(read('developer_instructions = "Read."').agent.name).toBe("tides");
});

it.each([
  ["```toml", "code fence"],
  ['model =\u00a0"gpt-5"', "non-breaking space"],
  ["model = “gpt-5”", "curly quotes"],
  ['model = "C:\\users"', "backslashes"],
])("fails on %j with its line and remedy, and still shows the rest", (line, remedy) => {
  const text = `name = "neaps"\n${line}\n`;
  const { agent, failure } = read(text);
  expect(failure?.remedy).toContain(remedy);
  expect([agent.name, positionAt(text, failure?.span.start ?? 0).line]).toEqual(["neaps", 2]);
});

it.each([
  'model = "gpt-5\nx = "y"\n',
  'model = "gpt-5\r\nx = "y"\r\n',
  "model = 'gpt-5\n",
  'model = "gpt-5',
  'model = "🌊 gpt-5\n',
  'nickname_candidates = ["a", "b]\n',
  'developer_instructions = """\nRead.\n',
])("says that a quote is not closed in %j", (rest) => {
  const text = `name = "neaps"\n${rest}`;
  const { failure } = read(text);
  expect(failure?.message).toBe("The file is not valid TOML: a quote is not closed.");
  expect(failure?.remedy).toContain("closing quote");
  expect(positionAt(text, failure?.span.start ?? 0).line).toBe(2);
});

it("still names a real control character", () => {
  expect(read('name = "a\u0001b"\n').failure?.message).toContain("control characters");
});
