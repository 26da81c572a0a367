import { describe, expect, it } from "vitest";
import { blankAgent } from "@/lib/agent/agent";
import { capability } from "@/test/capabilities";
import { HOST_CAPABILITIES } from "../host-capabilities";
import { pathAfter, readToolRequest } from "../tool-request";
import { bindMade } from "./bind-made";
import { gapReport } from "./gap-report";
import { makePath, readMade } from "./make-path";
import { matchingTool } from "./matching-tool";
import type { ToolNeeds } from "./tool-needs";
import { toolingPlan } from "./tooling-plan";
import { rewired, wired } from "./wiring";

const FEE = "mcp__muster__fee";
const CATALOG = [
  capability(FEE, { outputs: ["berth_fee"] }),
  capability("mcp__muster__lead", { title: "Lead score", outputs: ["score"] }),
  capability("mcp__muster__draft", { unbindable: "It has no worked example yet." }),
  capability("mcp__tides__today", { undeclared: ["tides.example"] }),
  capability("skill:news", { dataSource: { name: "Reuters", isRegistered: false } }),
  capability("data:tushare"),
  ...HOST_CAPABILITIES,
];

const needs = (change: Partial<ToolNeeds>): ToolNeeds => ({
  ...blankAgent(),
  tools: { allow: ["Read"], deny: [] },
  prompt: "Call fee.",
  ...change,
});
const sound = (change: Partial<ToolNeeds>) => needs({ ...change, ...wired(needs(change)) });
const computing = (tool: string | null, label = "berth fee") => ({
  computedOutputs: [{ label, tool }],
});
const requiring = (id: string, required = true) => ({ bindings: [{ id, required }] });
const granting = (...allow: string[]) => ({ tools: { allow, deny: [] } });

it.each([
  ["a bound formula", sound(computing(FEE)), [], []],
  ["an empty row", needs(computing(null, " ")), [], []],
  ["a number with no tool", sound(computing(null)), ["no-calculation"], []],
  ["a number with no name", sound(computing(FEE, "")), ["no-label"], []],
  ["a number from Read", sound(computing("Read")), ["cannot-compute"], []],
  ["a number from a data source", sound(computing("data:tushare")), ["cannot-compute"], []],
  ["a number from the shell", sound(computing("Bash")), [], ["only-canned"]],
  ["an unfinished formula", sound(computing("mcp__muster__draft")), ["unbindable"], []],
  [
    "a formula that is only suggested",
    needs({ ...computing(FEE), ...requiring(FEE, false) }),
    ["not-wired"],
    [],
  ],
  ["a formula that is not granted", needs(requiring(FEE)), ["not-wired"], []],
  [
    "a formula granted with its server",
    needs({ ...requiring(FEE), ...granting("mcp__muster") }),
    [],
    [],
  ],
  [
    "a denied formula",
    sound({ ...requiring(FEE), tools: { allow: null, deny: ["mcp__muster__*"] } }),
    ["denied"],
    [],
  ],
  ["a prompt that omits the tool", sound({ ...computing(FEE), prompt: "" }), [], ["not-in-prompt"]],
  ["a required tool that is unknown", sound(requiring("mcp__jira__search")), ["missing"], []],
  ["a required server", sound(requiring("mcp__muster")), ["whole-server"], []],
  [
    "a suggested tool that is unknown",
    sound(requiring("mcp__jira__search", false)),
    [],
    ["missing"],
  ],
  ["a listed tool that is unknown", needs(granting("mcp__jira__search")), [], ["missing"]],
  ["a loaded skill that is unknown", needs({ skills: ["pdf"] }), [], ["missing"]],
  ["a tool that only the prompt names", needs({ prompt: `Use ${FEE}.` }), [], ["not-bound"]],
  ["undeclared access", needs(granting("mcp__tides__today")), ["undeclared"], []],
  ["an outside source", sound(requiring("skill:news")), [], ["outside-source"]],
])("%s blocks on %j", (_, given, blocks, suggested) => {
  const report = gapReport(given, CATALOG);
  expect(report.blocks.map(({ cause }) => cause)).toEqual(blocks);
  expect(report.suggested.map(({ cause }) => cause)).toEqual(suggested);
});

it.each([
  ["Berth fees", FEE],
  ["lead score", "mcp__muster__lead"],
  ["线索评分", "mcp__muster__lead"],
  ["essay score", undefined],
  ["score", undefined],
  ["", undefined],
])("the tool named for “%s” is %s", (label, id) => {
  expect(matchingTool(label, CATALOG)?.id).toBe(id);
});

it("unbinds and ungrants a tool that no longer computes anything", () => {
  expect(rewired(sound(computing(FEE)), computing("Bash"))).toEqual({
    ...computing("Bash"),
    ...requiring("Bash"),
    ...granting("Read", "Bash"),
  });
});

describe("the tooling plan", () => {
  const open = sound({
    computedOutputs: ["enterprise value", "tip", "equity value"].map((label) => ({
      label,
      tool: null,
    })),
    bindings: [
      { id: "skill:pdf", required: false },
      { id: "mcp__jira", required: true },
    ],
  });
  const plan = toolingPlan(gapReport(open, CATALOG));

  it("has one tool for a calculation, after what feeds it and before advice", () => {
    expect(plan.map(({ name }) => name)).toEqual(["jira", "Discounted cash flow", "Tip", "pdf"]);
    expect(plan[1]).toMatchObject({
      inputs: ["cash flows", "discount rate", "terminal growth", "net debt"],
      outputs: ["enterprise value", "equity value"],
      acceptance: expect.stringContaining("enterprise value 1431.82"),
    });
  });

  it("still offers to make a calculation whose skill is only a spec", () => {
    const catalog = [...CATALOG, capability("skill:tip", { unbindable: "It is only a spec." })];
    const waiting = bindMade(open, { id: "skill:tip", labels: ["tip"], instead: null }, catalog);
    expect(toolingPlan(gapReport({ ...open, ...waiting }, catalog))).toEqual(
      expect.arrayContaining(plan),
    );
  });

  it("binds what was made to what it was made for, and to nothing else", () => {
    const queryOf = (path: string) => new URLSearchParams(path.slice(path.indexOf("?")));
    const after = (at: number, id: string) => {
      const tool = plan[at];
      const there = tool ? makePath("formula", tool, "", "/agents/new?step=shape") : "";
      const back = queryOf(pathAfter(readToolRequest(queryOf(there)), id));
      const made = readMade(back);
      expect(back.get("step")).toBe("shape");
      return made && bindMade(open, made, CATALOG);
    };
    expect(after(1, FEE)?.computedOutputs.map(({ tool }) => tool)).toEqual([FEE, null, FEE]);
    expect(after(0, FEE)).toMatchObject({
      bindings: [{ id: "skill:pdf" }, { id: FEE, required: true }],
      tools: { allow: ["Read", FEE] },
    });
  });
});
