import { expect, it } from "vitest";
import { limitSettings, limitsFor, toolsGained, unionOf } from "./tool-limits";

it.each([
  [["Read", "Glob", "Bash"], [], ["read", "ls", "exec", "process"], []],
  [["mcp__docs", "mcp__mail__send", "browser"], [], ["docs__*", "mail__send", "browser"], []],
  [["Read", "Bash"], ["Bash(rm:*)"], ["read"], ["exec", "process"]],
  [null, ["Write"], null, ["write", "apply_patch"]],
])("spells %j less %j without widening it", (allow, deny, allowed, denied) => {
  const { limits, losses } = limitsFor({ allow, deny });
  expect(limits).toEqual({ allow: allowed, deny: denied });
  expect(losses.filter(({ widens }) => widens)).toEqual([]);
});

it("reports a tool that OpenClaw lacks, and a scope that it cannot keep", () => {
  expect(limitsFor({ allow: ["Grep", "Bash(git:*)"], deny: [] }).losses).toMatchObject([
    { widens: true, message: expect.stringContaining("gains Bash") },
    { widens: false, message: expect.stringContaining("without Grep") },
  ]);
});

it("denies everything in place of an empty list, which to OpenClaw allows everything", () => {
  expect(limitSettings(limitsFor({ allow: [], deny: [] }).limits)).toEqual({ "tools.deny": ["*"] });
});

it("keeps in a union only the denials that no member needs lifted", () => {
  const manager = { allow: null, deny: ["exec", "write", "docs__*"] };
  const held = unionOf([manager, { allow: ["write", "docs__search"], deny: [] }]);
  expect(held).toEqual({ allow: null, deny: ["exec"] });
  expect(toolsGained(manager, held)).toEqual(["write", "docs__*"]);
  expect(toolsGained(held, manager)).toEqual([]);
});
