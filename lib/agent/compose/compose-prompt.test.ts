import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { describe, expect, it } from "vitest";
import { type Answers, blankAnswers } from "@/lib/agent/answers";
import { blueprintsIn } from "@/lib/agent/blueprints/blueprints";
import { LANGUAGES } from "@/lib/agent/vocabulary";
import { fullAnswers, leastAnswers } from "@/test/sample-answers";
import { composePrompt } from "./compose-prompt";

const LAYOUTS = ["claude", "legion", "guild"] as const;
const markdown = new MarkdownIt();

function headingsOf(prompt: string, ...tags: string[]): string[] {
  const tokens = markdown.parse(prompt, {});
  return tokens.flatMap((token, index) =>
    token.type === "heading_open" && tags.includes(token.tag)
      ? (tokens[index + 1]?.content ?? "")
      : [],
  );
}

function unwrapped(answers: Answers): string {
  return composePrompt(answers).replace(/(?<!\n)\n(?!\n) */g, " ");
}

/** Headings, list items and the shortest sentences all count. Examples, which differ, do not. */
function sentencesIn(prompt: string): string[] {
  return markdown
    .parse(prompt, {})
    .filter((token) => token.type === "inline")
    .flatMap((token) => token.content.replaceAll("\n", " ").split(/(?<=[.!?]) |(?<=[。！？]) ?/))
    .filter(Boolean);
}

/** The largest part of any one prompt that is also in another of its three. */
function worstShare(all: readonly Answers[]): number {
  const prompts = all.map((answers) => sentencesIn(composePrompt(answers)));
  const shares = prompts.flatMap((own, a) =>
    prompts.flatMap((second, b) =>
      prompts.slice(b + 1).map((third) => {
        if (a === b || own === third) return 0;
        const others = new Set([...second, ...third]);
        return own.filter((sentence) => others.has(sentence)).length / own.length;
      }),
    ),
  );
  return Math.max(...shares);
}

describe("the layout", () => {
  it("is Legion's whenever Legion is a target", () => {
    const prompt = composePrompt(fullAnswers({ targets: ["guild", "legion"] }));
    expect(headingsOf(prompt, "h1", "h2")).toEqual([
      "Expense Checker Agent Personality",
      "🧠 Your Identity & Memory",
      "🎯 Your Core Mission",
      "🚨 Critical Rules You Must Follow",
      "🛠️ Your Technical Deliverables",
      "🔄 Your Workflow Process",
      "💭 Your Communication Style",
      "🔄 Learning & Memory",
      "🎯 Your Success Metrics",
    ]);
  });

  it("has Guild's eight sections for Guild", () => {
    const headings = headingsOf(composePrompt(fullAnswers({ targets: ["guild"] })), "h1");
    expect(headings).toHaveLength(8);
    expect([headings[0], headings[7]]).toEqual(["Role mission", "Failure and escalation rules"]);
  });

  it("is titled without the division, and with acronyms as they are spelt", () => {
    const answers = leastAnswers({ name: "testing-graphql-api-fuzzer", division: "Testing" });
    expect(headingsOf(composePrompt(answers), "h1")).toEqual(["GraphQL API Fuzzer"]);
  });

  it("is titled with names as the job spells them", () => {
    const answers = leastAnswers({ name: "pagerduty-triager", job: "Triages PagerDuty alerts" });
    expect(headingsOf(composePrompt(answers), "h1")).toEqual(["PagerDuty Triager"]);
  });

  it("leaves out every section that has no answer", () => {
    expect(composePrompt(leastAnswers())).toBe(
      [
        "# Expense Checker",
        "You are the `expense-checker` agent. You check expense claims against the travel\npolicy.",
        "## Receipts",
        "You match each line to a receipt.",
      ].join("\n\n"),
    );
  });
});

describe.each(LAYOUTS)("a prompt for %s", (target) => {
  const targets = [target];

  it("reaches 80 lines on brief answers to every question, with no line said twice", () => {
    const prompt = composePrompt(fullAnswers({ targets }));
    const lines = prompt.split("\n");
    const written = lines.filter(Boolean);
    expect(lines.length).toBeGreaterThanOrEqual(80);
    expect(new Set(written).size).toBe(written.length);
    expect(prompt).not.toContain("\n\n\n");
  });

  it("numbers the hard rules word for word, each on one line above its reason", () => {
    const rule = `never run \`DROP\` on *my* ${"very ".repeat(20)}large tables`;
    const hardRules = [
      { rule: " ", reason: "left over" },
      { rule, reason: "because it locks them" },
      { rule: "Reviews nothing twice!", reason: "" },
    ];
    expect(composePrompt(fullAnswers({ targets, hardRules }))).toContain(
      `1. ${rule}.\n   Why: It locks them.\n\n2. Reviews nothing twice!\n`,
    );
  });

  describe.each(LANGUAGES)("in %s", (language) => {
    it("is empty when the answers are blank, however many rows were added", () => {
      const blank: Answers = {
        ...blankAnswers(),
        language,
        targets,
        capabilities: [{ title: "", detail: " " }],
        hardRules: [{ rule: "", reason: "" }],
        outputs: [{ title: "", example: "\n", computed: true }],
        exclusions: [{ topic: "", owner: "" }],
        workflow: [""],
        nonGoals: [" "],
      };
      expect(composePrompt(blank)).toBe("");
    });

    it("has a heading and the agent's name from the first answer on", () => {
      const prompt = composePrompt({ ...blankAnswers(), language, targets, name: "tax-clerk" });
      expect(prompt).toMatch(/^# .*`tax-clerk`/s);
    });

    it("shares under a fifth of its sentences with any two unlike agents", () => {
      const all = blueprintsIn(language).map(({ answers }) => ({ ...answers, targets }));
      expect(worstShare(all)).toBeLessThan(0.2);
    });
  });

  it("is never swallowed by a fence, whatever is typed", () => {
    const pieces = [
      "Finds ",
      "it ",
      "```",
      "~~~",
      "\n",
      "\r\n",
      "# ",
      "- ",
      "`",
      '"',
      "。",
      "字",
      " ",
    ];
    const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 });
    fc.assert(
      fc.property(text, text, fc.constantFrom(...LANGUAGES), (a, b, language) => {
        const prompt = composePrompt(
          fullAnswers({
            targets,
            language,
            successCriteria: ["The end"],
            job: a,
            expertise: b,
            personality: a,
            capabilities: [{ title: a, detail: b }],
            nonGoals: [a],
            workflow: [b],
            outputs: [{ title: b, example: a, computed: true }],
          }),
        );
        expect(sentencesIn(prompt)).toContain("The end.");
        expect(prompt).toBe(prompt.trim());
        expect(prompt).not.toContain("\r");
      }),
      { seed: 7, numRuns: 200 },
    );
  });
});

it.each(LANGUAGES)("thin prompts in %s share no sentence at all", (language) => {
  const thin = blueprintsIn(language).map(({ answers: { name, job, capabilities } }) =>
    leastAnswers({ language, name, job, capabilities: capabilities.slice(0, 1) }),
  );
  expect(worstShare(thin)).toBe(0);
});

describe("the tools", () => {
  const outputs = [{ title: "Summary table", example: "Sum: 12", computed: true }];

  it("supply a computed output's numbers", () => {
    const tools = { allow: ["Read", "mcp__sheet__sum"], deny: [] };
    expect(unwrapped(leastAnswers({ outputs, tools }))).toContain(
      "The numbers in the summary table come from a tool (`mcp__sheet__sum`), never from your own arithmetic",
    );
    expect(unwrapped(fullAnswers())).not.toContain("arithmetic");
  });

  it.each([
    [["Read"], "You cannot change files or run anything"],
    [["Edit"], "list the files that you changed"],
    [["Bash(git log:*)"], "Use the shell to inspect"],
    [["WebFetch"], "Give the address of each web page"],
  ])("%j shape how the work is handed over", (allow, sentence) => {
    expect(unwrapped(fullAnswers({ tools: { allow, deny: [] } }))).toContain(sentence);
  });

  it("are not called read-only when one of them might write", () => {
    const tools = { allow: ["Read", "mcp__github__merge"], deny: [] };
    expect(unwrapped(fullAnswers({ tools }))).not.toContain("cannot change");
  });

  it("go unmentioned when every one is inherited, unless some are denied", () => {
    expect(unwrapped(fullAnswers({ tools: { allow: null, deny: [] } }))).not.toContain("## Tools");
    expect(unwrapped(fullAnswers({ tools: { allow: null, deny: ["Bash"] } }))).toContain(
      "You may not use `Bash`",
    );
  });
});

it("sends excluded topics to their owners, quoting those that are no English noun phrase", () => {
  const exclusions = [
    { topic: "Refund requests", owner: "billing-clerk" },
    { topic: "les contrats", owner: "the legal team" },
    { topic: "payroll", owner: "" },
  ];
  expect(unwrapped(leastAnswers({ exclusions }))).toContain(
    "Leave refund requests to `billing-clerk`. Leave “les contrats” to the legal team. If a request is about payroll, say that it is outside your job.",
  );
});

it("does not repeat a non-goal as an exclusion that nobody owns", () => {
  const answers = leastAnswers({
    nonGoals: ["Payroll"],
    exclusions: [{ topic: "payroll", owner: "" }],
  });
  expect(composePrompt(answers).match(/payroll/gi)).toHaveLength(1);
});
