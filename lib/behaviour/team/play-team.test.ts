import { expect, it } from "vitest";
import type { MemberInput } from "@/lib/team/member";
import { makeTeam, type TeamInput } from "@/lib/team/team";
import { INTERRUPTED } from "../results/test-faults";
import type { Turn } from "../transcript";
import { playTeam } from "./play-team";

/** Each member says its lines in turn, and then repeats the last. With none, the model fails. */
async function play(team: TeamInput, lines: Record<string, string[]>, input = "Do it.") {
  const briefs: [string, string][] = [];
  const turns: Turn[] = [];
  const { value, fault } = await playTeam(makeTeam(team), input, {
    async work({ id }, brief) {
      const visit = briefs.filter(([who]) => who === id).length;
      briefs.push([id, brief]);
      const line = lines[id]?.[visit] ?? lines[id]?.at(-1);
      return line ? { value: line, fault: null } : { value: null, fault: INTERRUPTED };
    },
    restate: async () => ({ value: {}, fault: null }),
    judge: async (questions, facts) => ({
      value: questions.map(() => facts.includes("It answered:\nPoor")),
      fault: null,
    }),
    note: (turn) => turns.push(turn),
  });
  return { ...value, fault, turns, route: briefs.map(([id]) => id), briefs: new Map(briefs) };
}

const to = (target: string, condition = "", data: string[] = []) => ({ target, condition, data });
const scoring: MemberInput[] = [
  { id: "judge", handoffs: [to("sales", "score >= 80", ["score"]), to("nurture", "score < 50")] },
  { id: "sales" },
  { id: "nurture" },
];
const editing: MemberInput[] = [
  { id: "writer", handoffs: [to("editor")] },
  { id: "editor", handoffs: [to("writer", "the draft is poor"), to("printer", "otherwise")] },
  { id: "printer" },
];

it("routes on a member's output, and passes on only the fields that a handoff lists", async () => {
  const judge = ['Keen.\n```json\n{"score": 80, "why": "budget"}\n```'];
  const run = await play({ members: scoring }, { judge, sales: ["Called."] }, '{"name": "Acme"}');
  expect(run).toMatchObject({ route: ["judge", "sales"], answer: "Called.", flaw: null });
  expect(run.briefs.get("judge")).toBe('Data:\n{"name":"Acme"}');
  expect(run.briefs.get("sales")).toBe('Data:\n{"score":80}');
});

it.each(['{"score": 60}', "No idea."])("fails when no handoff takes %s", async (answer) => {
  const { flaw } = await play({ members: scoring }, { judge: [answer] });
  expect(flaw).toContain("no handoff of `judge` takes the work");
});

it("judges plain words afresh at each visit, and labels them", async () => {
  const lines = { writer: ["One.", "Two."], editor: ["Poor.", "Fine."], printer: ["Printed."] };
  const { route, turns } = await play({ members: editing }, lines);
  expect(route).toEqual(["writer", "editor", "writer", "editor", "printer"]);
  expect(turns.flatMap((t) => (t.type === "note" && t.kind === "judgement" ? t.text : []))).toEqual(
    [
      "A model judged that “the draft is poor” applies.",
      "A model judged that “the draft is poor” does not apply.",
    ],
  );
});

it("stops a loop", async () => {
  const { route, flaw } = await play({ members: editing }, { writer: ["One."], editor: ["Poor."] });
  expect(route).toHaveLength(12);
  expect(flaw).toBe("The work goes round in a loop: it came to `writer` 7 times.");
});

it("joins parallel branches once, with what each said", async () => {
  const members = [
    { id: "lead", handoffs: [to("north"), to("south")] },
    { id: "north", handoffs: [to("writer")] },
    { id: "south", handoffs: [to("writer")] },
    { id: "writer" },
  ];
  const lines = { lead: ["Go."], north: ["Ice."], south: ["Sand."], writer: ["Both."] };
  const { route, briefs } = await play({ pattern: "mesh", members }, lines);
  expect(route).toEqual(["lead", "north", "south", "writer"]);
  expect(briefs.get("writer")).toBe("Do it.\n\nFrom north:\nIce.\n\nFrom south:\nSand.");
});

it("follows a workflow where the first member hands nothing on", async () => {
  const steps = [{ member: "a" }, { member: "b", action: "sum it up" }];
  const team = { members: [{ id: "a" }, { id: "b" }], workflows: [{ name: "daily", steps }] };
  const { briefs, answer } = await play(team, { a: ["Facts."], b: ["Summary."] });
  expect(briefs.get("b")).toBe("Do it.\n\nYour task: sum it up\n\nFrom a:\nFacts.");
  expect(answer).toBe("Summary.");
});

it("ends with the model's fault, which is no flaw of the team", async () => {
  const run = await play({ members: editing }, { writer: ["One."] });
  expect([run.fault, run.flaw]).toEqual([INTERRUPTED, undefined]);
});
