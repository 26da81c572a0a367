import { expect, it } from "vitest";
import { contentFrom, withFrontmatter } from "@/test/definition";
import { decide, type GateResult } from "./gate";
import { agentRulesGate } from "./rules-gate";

function gate(status: GateResult["status"], more: Partial<GateResult> = {}): GateResult {
  return {
    gate: "any",
    title: "Any",
    required: true,
    status,
    breach: false,
    summary: "",
    findings: [],
    ...more,
  };
}

it.each([
  ["pass", [gate("pass"), gate("not_applicable"), gate("fail", { required: false })]],
  ["revise", [gate("pass"), gate("fail")]],
  [null, [gate("pass"), gate("blocked")]],
  ["reject", [gate("blocked"), gate("fail", { breach: true })]],
])("decides on %s", (verdict, gates) => {
  expect(decide(gates)).toBe(verdict);
});

it("sends an error back for revision, and rejects a secret", () => {
  const judge = (...lines: string[]) => {
    const content = contentFrom(withFrontmatter("name: tides", ...lines));
    return decide([agentRulesGate({ content, others: [], settings: {} })]);
  };
  const token = ["ghp", "Zq7Lm2Xv9Rt4Kb8Nc3Wd6Hy1Js5Pf0Ga2Ue7"].join("_");
  expect(judge("description: Plans sailings.")).toBe("pass");
  expect(judge()).toBe("revise");
  expect(judge(`description: Signs in with ${token}`)).toBe("reject");
});
