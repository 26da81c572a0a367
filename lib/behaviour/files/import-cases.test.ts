import { describe, expect, it } from "vitest";
import { blankAgent } from "@/lib/agent/agent";
import { createContent, readContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import { TEAM_FORMAT_IDS } from "@/lib/formats/format-id";
import { createTeamContent } from "@/lib/formats/team/team-content";
import { makeTeam } from "@/lib/team/team";
import type { BehaviourCase } from "../behaviour-case";
import { substanceOf } from "../case-identity";
import { makeAssertion } from "../describe-assertion";
import { needsOf } from "../needs";
import { importCases } from "./import-cases";
import { casesAsCsv, casesAsJsonLines } from "./write-cases";

const pilot = createContent({ ...blankAgent(), name: "Harbour Pilot" }, "claude");
const team = makeTeam({ name: "Harbour", members: [{ id: "pilot", prompt: "Guide ships in." }] });

function add(text: string, content: Content = pilot) {
  const result = importCases(content, "harbour-pilot", {
    path: "cases",
    bytes: new TextEncoder().encode(text),
  });
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

function triggersAfter(text: string) {
  const { content } = add(text);
  const cases = content.kind === "agent" ? readContent(content).agent.triggerCases : [];
  return cases.map(({ prompt, shouldTrigger, confirmed }) => [prompt, shouldTrigger, confirmed]);
}

const CASES: BehaviourCase[] = [
  {
    id: "dues",
    name: "=SUM(A1)",
    input: '-5 tons, "urgent"\n泊位',
    assertions: [
      makeAssertion("contains", "@berth"),
      makeAssertion("contains", "two\nlines"),
      makeAssertion("contains", "'+1"),
      makeAssertion("not_contains", "waive", true),
      makeAssertion("pattern", "\\d+|x"),
      makeAssertion("json_schema", '{\n  "type": "object"\n}'),
      makeAssertion("tool_called", "dues"),
      makeAssertion("numbers_traced"),
      makeAssertion("rubric", "Is brief."),
    ],
    canned: [{ tool: "Bash", result: '{"tide": 2}' }],
  },
  {
    id: "tide",
    input: "When is high tide?",
    assertions: [makeAssertion("tool_not_called", "Bash")],
  },
];

describe("behaviour cases", () => {
  it("are read from columns with everyday names", () => {
    const { behaviour } = add(
      'Test name;Question;Expected answer;Must call;Non-goal\nDues;What is owed?;1260;"dues, Read";waive',
    );
    expect(behaviour).toMatchObject([
      {
        name: "Dues",
        input: "What is owed?",
        assertions: [
          { kind: "contains", text: "1260" },
          { kind: "tool_called", tool: "dues" },
          { kind: "tool_called", tool: "Read" },
          { kind: "not_contains", text: "waive", nonGoal: true },
        ],
      },
    ]);
  });

  it("leave out the bad rows, by line, and keep the rest", () => {
    const { behaviour, problems } = add("input,pattern\na,(x\n,y\nb,\nc,z");
    expect(behaviour.map(({ input }) => input)).toEqual(["c"]);
    expect(problems).toMatchObject([
      { line: 2, message: expect.stringContaining("not a regular expression") },
      { line: 3, message: expect.stringContaining("no input") },
      { line: 4, message: expect.stringContaining("nothing of what must hold") },
    ]);
  });

  it("are not added twice, and never replace one that has their id", () => {
    const { content } = add("id,input,contains\n1,a,b");
    expect(add("prompt;includes\na;b", content)).toMatchObject({
      content,
      behaviour: [],
      unchanged: 1,
    });
    const { cases } = needsOf(add("id,input,contains\n1,c,d", content).content);
    expect(cases.map(({ input }) => input)).toEqual(["a", "c"]);
    expect(cases[1]?.id).not.toBe("1");
  });

  it.each([casesAsCsv, casesAsJsonLines])("read back from their own download (%#)", (write) => {
    const summary = (each: BehaviourCase) => [each.id, each.name, substanceOf(each)];
    expect(add(write(CASES)).behaviour.map(summary)).toEqual(CASES.map(summary));
  });

  it("are written so that no cell is a formula", () => {
    expect(casesAsCsv(CASES)).toContain(`dues,"'=SUM(A1)","'-5 tons`);
  });

  it.each(TEAM_FORMAT_IDS)("are kept by a team in %s", (format) => {
    const { content } = add(casesAsJsonLines(CASES), createTeamContent(team, format));
    expect(needsOf(JSON.parse(JSON.stringify(content))).cases.map(substanceOf)).toEqual(
      CASES.map(substanceOf),
    );
  });
});

describe("trigger cases", () => {
  it.each([
    '{"should_trigger": ["Dock her"], "should_not_trigger": [{"id": "n1", "prompt": "Bill her"}]}',
    "Prompt;Should trigger?\nDock her;WAHR\nBill her;no",
    '[{"query": "Dock her", "should_trigger": true}, {"query": "Bill her", "should_trigger": false}]',
    '{"prompt": "Dock her", "expected": "harbour-pilot"}\n{"prompt": "Bill her", "expected": "purser"}',
    '{"prompt": "Dock her", "expected": "Harbour Pilot"}\n{"prompt": "Bill her", "expected": null}',
  ])("are added as confirmed from %s", (text) => {
    expect(triggersAfter(text)).toEqual([
      ["Dock her", true, true],
      ["Bill her", false, true],
    ]);
  });

  it("confirm one that was only proposed, and refuse to contradict one that was confirmed", () => {
    const triggerCases = [
      { id: "a", prompt: "Dock her", shouldTrigger: true, confirmed: false },
      { id: "b", prompt: "Bill her", shouldTrigger: false, confirmed: true },
    ];
    const content = createContent({ ...blankAgent(), triggerCases }, "claude");
    expect(add('{\n"should_trigger": [\n"Dock her",\n"Bill her"]}', content)).toMatchObject({
      triggers: [{ id: "a", confirmed: true }],
      problems: [{ line: 4, message: expect.stringContaining("should not get") }],
    });
  });

  it("are refused for a team", () => {
    const { problems } = add(
      "prompt,should_trigger\nDock her,yes",
      createTeamContent(team, "muster"),
    );
    expect(problems).toMatchObject([
      { line: 2, message: expect.stringContaining("no trigger cases") },
    ]);
  });
});
