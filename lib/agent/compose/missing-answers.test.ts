import { describe, expect, it } from "vitest";
import { type Answers, blankAnswers } from "@/lib/agent/answers";
import { fullAnswers, leastAnswers } from "@/test/sample-answers";
import { composePrompt } from "./compose-prompt";
import { missingAnswers } from "./missing-answers";

function requiredFields(answers: Answers): string[] {
  return missingAnswers(answers).flatMap(({ field, required }) => (required ? field : []));
}

function askFor(field: string, answers: Answers): string | undefined {
  return missingAnswers(answers).find((missing) => missing.field === field)?.ask;
}

describe("missing answers", () => {
  it("are none when every question is answered", () => {
    expect(missingAnswers(fullAnswers({ targets: ["claude", "legion", "guild"] }))).toEqual([]);
  });

  it("require a job, a name, a capability and a summary of every agent", () => {
    const blank = { ...blankAnswers(), capabilities: [{ title: " ", detail: "" }] };
    expect(requiredFields(blank)).toEqual(["job", "name", "capabilities", "summary"]);
  });

  it("are only advice when no target needs them", () => {
    expect(requiredFields(leastAnswers())).toEqual([]);
    expect(askFor("hardRules", leastAnswers())).toContain("never do");
  });

  it("come one to a field, the required ones first", () => {
    const missing = missingAnswers({ ...blankAnswers(), targets: ["legion", "guild"] });
    const required = missing.map((answer) => answer.required);
    expect(new Set(missing.map(({ field }) => field)).size).toBe(missing.length);
    expect(required.lastIndexOf(true)).toBe(required.indexOf(false) - 1);
  });

  it("quote the answer that is half done", () => {
    const answers = fullAnswers({ hardRules: [{ rule: "Never guess.", reason: "" }] });
    expect(askFor("hardRules", answers)).toBe(
      "What goes wrong if it breaks the rule “Never guess”?",
    );
  });

  it("include a tool for computed numbers, until one is granted", () => {
    const outputs = [{ title: "Totals", example: "12", computed: true }];
    const ask = (tools: Answers["tools"]) => askFor("tools", fullAnswers({ outputs, tools }));
    expect(ask({ allow: ["Read"], deny: [] })).toContain("“Totals” holds computed numbers");
    expect(ask({ allow: ["Bash"], deny: ["Bash"] })).toBeDefined();
    expect(ask({ allow: ["Bash(python3:*)"], deny: [] })).toBeUndefined();
    expect(ask({ allow: null, deny: [] })).toBeUndefined();
  });
});

describe("Legion", () => {
  it("requires more of a thin prompt, and says how many lines short it is", () => {
    const answers = leastAnswers({ targets: ["legion"] });
    const short = 80 - composePrompt(answers).split("\n").length;
    expect(requiredFields(answers)).toEqual(["capabilities"]);
    expect(askFor("capabilities", answers)).toContain(`${short} lines short`);
  });

  it("requires a name in its format", () => {
    expect(requiredFields(fullAnswers({ targets: ["legion"], name: "My Agent" }))).toEqual([
      "name",
    ]);
  });
});

describe("Guild", () => {
  it("requires its whole interview", () => {
    expect(requiredFields(leastAnswers({ targets: ["guild"] }))).toEqual([
      "triggers",
      "exclusions",
      "shouldGet",
      "outputs",
      "upstream",
      "downstream",
    ]);
  });

  it("says how far a description is over its limit", () => {
    const answers = leastAnswers({ targets: ["guild"], summary: `${"a".repeat(1029)}.` });
    expect(askFor("summary", answers)).toContain("6 characters over");
  });
});
