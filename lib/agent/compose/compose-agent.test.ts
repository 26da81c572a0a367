import { describe, expect, it } from "vitest";
import { agentSchema } from "@/lib/agent/agent";
import { type Answers, blankAnswers } from "@/lib/agent/answers";
import { readContent } from "@/lib/formats/agent-content";
import { FORMAT_IDS } from "@/lib/formats/format-id";
import { checkContent } from "@/lib/rules/check";
import { fullAnswers, leastAnswers } from "@/test/sample-answers";
import { composeAgent, composeContent } from "./compose-agent";

describe("the description", () => {
  it("is the summary and then the routing clauses, on one line", () => {
    const { description } = composeAgent(
      fullAnswers({
        summary: "checks claims\nagainst policy",
        triggers: ["claims.", "", "receipts"],
        exclusions: [
          { topic: "invoices", owner: "invoice-checker" },
          { topic: "payroll", owner: "" },
        ],
      }),
    );
    expect(description).toBe(
      "Checks claims against policy. TRIGGER for: claims, receipts. DO NOT TRIGGER for: invoices (invoice-checker); payroll.",
    );
  });

  it("never holds the three dashes that would end the frontmatter", () => {
    expect(composeAgent(leastAnswers({ summary: "Checks --- all" })).description).toBe(
      "Checks — all.",
    );
  });
});

describe("trigger cases", () => {
  it("are confirmed, and keep their ids when the prompts are reordered", () => {
    const cases = (shouldGet: string[]) => composeAgent(leastAnswers({ shouldGet })).triggerCases;
    expect(cases(["b", "", "a", "a "])).toEqual(cases(["a", "b"]).toReversed());
    expect(cases(["a"])).toMatchObject([{ prompt: "a", shouldTrigger: true, confirmed: true }]);
  });

  it("differ when one prompt is listed both ways", () => {
    const [get, not] = composeAgent(
      leastAnswers({ shouldGet: ["a"], shouldNotGet: ["a"] }),
    ).triggerCases;
    expect(not?.shouldTrigger).toBe(false);
    expect(not?.id).not.toBe(get?.id);
  });
});

describe("the composed agent", () => {
  it("is valid even from blank answers", () => {
    const agent = agentSchema.parse(composeAgent(blankAnswers()));
    expect(agent).toMatchObject({ name: "", description: "", prompt: "", soul: "" });
  });

  it("does not depend on an agent called “none”", () => {
    expect(composeAgent(fullAnswers()).dependencies).toEqual({
      upstream: [],
      downstream: ["payments-clerk"],
    });
  });

  it.each<[Answers["targets"], string]>([
    [["claude", "guild", "legion"], "legion"],
    [["claude", "guild"], "guild"],
    [["codex", "claude"], "claude"],
    [["gemini", "codex"], "gemini"],
  ])("for %j is kept as %s", (targets, format) => {
    expect(composeContent(fullAnswers({ targets })).format).toBe(format);
  });

  it.each(FORMAT_IDS)("reads back whole from %s, answers included", (target) => {
    const answers = fullAnswers({ targets: [target] });
    const { hosts: _, ...composed } = composeAgent(answers);
    expect(readContent(composeContent(answers)).agent).toMatchObject(composed);
  });

  it.each(["claude", "legion", "guild"] as const)("for %s passes Legion's checks", (target) => {
    const content = composeContent(fullAnswers({ targets: [target] }));
    expect(checkContent(content, { profiles: ["legion"] })).toEqual([]);
  });
});
