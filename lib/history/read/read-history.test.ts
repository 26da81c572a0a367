import { expect, it } from "vitest";
import { packArchive } from "@/lib/formats/archive";
import { encodeFile } from "@/lib/formats/encoding";
import type { RawFile } from "@/lib/formats/source-file";
import { LIMITS } from "@/lib/limits";
import { rawFile } from "@/test/definition";
import { tokensIn } from "./cells";
import { readHistory } from "./read-history";

const read = async (...files: RawFile[]) => (await readHistory(files, async () => {}))[0];
const lines = (...rows: object[]) => rows.map((row) => JSON.stringify(row)).join("\n");

const ENTRY = {
  task: "T-1",
  prompt: "Übersetze die Rechnung",
  agent: "backend",
  skills: ["glossary", "translation"],
  contextTokens: 2400,
  gapNote: "Needs a translator",
};

it("reads the same entry from JSON Lines and from a spreadsheet's CSV", async () => {
  const text =
    'Task ID;Request;Handled by;Skills used;Context tokens;Gap note\r\nT-1;Übersetze die Rechnung;backend;"Translation; glossary";2.400;Needs a translator\r\n';
  const csv = encodeFile({ path: "log.csv", text, encoding: "utf-16le-bom" });
  expect((await read({ path: "log.csv", bytes: csv }))?.entries).toEqual([ENTRY]);
  expect((await read(rawFile("log.jsonl", lines(ENTRY))))?.entries).toEqual([ENTRY]);
});

it("takes a spreadsheet's total for no request", async () => {
  const source = await read(
    rawFile("log.csv", "prompt,agent,tokens\nEbb?,tides,900\nTotal,,900\n"),
  );
  expect(source?.entries.map(({ prompt }) => prompt)).toEqual(["Ebb?"]);
});

it("names each bad line and uses the rest", async () => {
  const text = [
    lines(ENTRY),
    '{"prompt": "cut',
    lines({ agent: "qa" }),
    lines({ ...ENTRY, contextTokens: "lots" }),
  ];
  const source = await read(rawFile("log.jsonl", text.join("\n")));
  expect(source?.entries).toEqual([ENTRY]);
  expect(source?.problems.map(({ line }) => line)).toEqual([2, 3, 4]);
  expect(source?.problems[2]?.message).toContain("“lots” is not a number");
});

it("takes the task for the prompt where a log has no other", async () => {
  const source = await read(rawFile("log.csv", "task,agent,note\nFix the login page,web,n/a\n"));
  expect(source?.entries).toMatchObject([
    { task: "", prompt: "Fix the login page", gapNote: null },
  ]);
});

it.each([
  ["2,400", 2400],
  ["2 400 tokens", 2400],
  ["2.4k", 2400],
  ["2400.0", 2400],
  ["-", null],
  ["-5", undefined],
  ["1e99", undefined],
])("reads %s tokens as %s", (text, count) => expect(tokensIn(text)).toBe(count));

const GUILD = [
  rawFile(
    ".guild/runs/run-7/events.ndjson",
    `${lines(
      { event: "UserPromptSubmit", specialist: "", prompt: "Forecast churn" },
      { event: "PostToolUse", specialist: "qa" },
      { event: "PostToolUse", specialist: "backend" },
      { event: "SubagentStop", specialist: "backend" },
    )}\n{"event":`,
  ),
  rawFile(".guild/context/run-7/backend-t1.md", "word ".repeat(2000)),
  rawFile(
    ".guild/reflections/a.md",
    "---\nrun_id: run-7\nproposals:\n  missing_specialist: [data-scientist]\n---\n",
  ),
  rawFile(".guild/reflections/run-8.md", "## Proposal R-1 — Missing Specialist: ux-writer\n"),
  rawFile(".guild/team/pricing.yaml", "gaps_resolved:\n  - proposed_role: actuary\n"),
  rawFile(".guild/agents/backend.md", "---\nname: backend\n---\n"),
];

it.each([
  ["folder", GUILD],
  ["zip", [{ path: "guild.zip", bytes: packArchive(GUILD) }]],
])("reads prompts, owners, context and missing roles from a Guild %s", async (_, files) => {
  const source = await read(...files);
  expect(source?.entries).toMatchObject([
    { task: "run-7", prompt: "Forecast churn", agent: "backend", contextTokens: 2500 },
    { task: "run-7", prompt: "", gapNote: "Missing specialist: data-scientist" },
    { task: "run-8", gapNote: "Missing specialist: ux-writer" },
    { task: "pricing", gapNote: "Missing specialist: actuary" },
  ]);
  expect(source?.problems).toMatchObject([{ path: ".guild/runs/run-7/events.ndjson", line: 5 }]);
});

it("takes a log that is larger than a definition may be, up to a limit of its own", async () => {
  const padded = (size: number) => rawFile("log.jsonl", lines(ENTRY).padEnd(size));
  expect((await read(padded(LIMITS.fileBytes + 1)))?.entries).toEqual([ENTRY]);
  expect((await read(padded(LIMITS.historyBytes + 1)))?.problems[0]?.message).toContain("10 MB");
});

it("says so when a zip holds no history", async () => {
  const source = await read({ path: "a.zip", bytes: packArchive([rawFile("a.md", "Hello")]) });
  expect(source?.problems[0]?.message).toContain("It holds no history.");
});
