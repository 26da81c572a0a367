import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Answers, answersSchema } from "@/lib/agent/answers";
import { composeAgent, composeContent } from "@/lib/agent/compose/compose-agent";
import { localRouter } from "@/lib/routing/local-router";
import { checkContent } from "@/lib/rules/check";
import { proposeAgent } from "./propose-agent";
import { similarBlueprints } from "./similar-blueprints";

const NOBODY = { names: [], tags: [] };
const MIGRATIONS = "Reviews database migrations for locking and data loss";
const NOTES = "I need an agent that writes release notes from merged PRs";
const CHURN = "Calculates monthly churn and never contacts customers";
const CONTRACTS = "审查合同中的违约条款";

function answersFor(sentence: string): Answers {
  return proposeAgent(sentence, NOBODY).answers;
}

describe("a proposal's identity", () => {
  it.each([
    [MIGRATIONS, "engineering-database-migration-reviewer"],
    [NOTES, "product-release-notes-writer"],
    [CONTRACTS, "specialized-contract-reviewer"],
    ["triage support tickets", "support-ticket-triager"],
    ["A Kubernetes cost expert", "engineering-kubernetes-cost-expert"],
    ["Writes contract tests for the payment service", "testing-contract-test-writer"],
    ["SEO specialist that audits blog posts", "marketing-seo-specialist"],
    ["Creates quizzes", "specialized-quiz-writer"],
    ["Optimizes slow SQL queries", "engineering-sql-query-optimizer"],
    ["Tracks bird migration across Europe", "custom-bird-migration-tracker"],
    ["Reviews insurance claims for fraud", "specialized-insurance-claim-reviewer"],
  ])("names “%s” %s", (sentence, name) => {
    expect(answersFor(sentence).name).toBe(name);
  });

  it("qualifies a taken name by a concern, and numbers it when there is none", () => {
    const names = ["engineering-database-migration-reviewer", "Support Ticket Triager"];
    const nameFor = (sentence: string) => proposeAgent(sentence, { names, tags: [] }).answers.name;
    expect(nameFor(MIGRATIONS)).toBe("engineering-database-migration-locking-reviewer");
    expect(nameFor("triage support tickets")).toBe("support-ticket-triager-2");
  });

  it("reuses the roster's spelling of a tag, and says so", () => {
    const { answers, reasons } = proposeAgent(MIGRATIONS, {
      names: [],
      tags: ["migration", "seo"],
    });
    expect(answers.tags).toEqual(["migration", "database", "locking", "data-loss", "schema"]);
    expect(reasons.tags).toContain("Your roster already uses “migration”");
  });
});

describe("a proposal's conduct", () => {
  it("puts the named concerns first, with what an expert knows about them", () => {
    const [first, second] = answersFor(
      "Reviews SQL migrations for rollback and locks",
    ).capabilities;
    expect([first?.title, second?.title]).toEqual(["Rollback", "Locks"]);
    expect(second?.detail).toContain("lock timeout");
  });

  it("makes a prohibition the first hard rule, and marks numbers as computed", () => {
    const { hardRules, outputs } = answersFor(CHURN);
    expect(hardRules[0]?.rule).toBe("Never contact customers.");
    expect(outputs[0]?.computed).toBe(true);
  });

  it.each([
    [MIGRATIONS, []],
    ["Reviews pull requests and writes a report", []],
    ["Finds and fixes flaky tests", ["Write", "Edit", "Bash"]],
    ["Debugs crashes but never edits files", ["Bash"]],
    ["Translates manuals without changing code samples", ["Write", "Edit"]],
    [CHURN, ["Bash"]],
    ["Researches heat pumps", ["WebFetch", "WebSearch"]],
  ])("gives “%s” only the tools that it needs", (sentence, extra) => {
    expect(answersFor(sentence).tools.allow).toEqual(["Read", "Grep", "Glob", ...extra]);
  });

  it("says a stated rule once, and invents no reason for it", () => {
    const { hardRules } = answersFor("Answers customer questions and never promises a refund");
    expect(hardRules.filter(({ rule }) => rule.includes("refund"))).toEqual([
      { rule: "Never promise a refund.", reason: "" },
    ]);
  });

  it("names the subject in full once, and briefly after that", () => {
    const { workflow, outputs } = answersFor(MIGRATIONS);
    expect(workflow[0]).toBe("Read the migrations in full before judging any part");
    expect(outputs[0]?.title).toBe("Migration review");
  });

  it("repeats no trigger or request in other words", () => {
    expect(answersFor("Triages support tickets").triggers).toEqual([
      "support tickets",
      "ticket priority",
      "routing and escalation",
    ]);
    expect(answersFor("Reviews leases for hidden fees").shouldGet).toEqual([
      "Review leases for hidden fees",
    ]);
  });

  it("does not exclude what the sentence asks for", () => {
    expect(answersFor("Answers customer questions about refunds").nonGoals).toEqual([
      "fixing product bugs",
    ]);
  });

  it("gives a writer and a reviewer of one subject their own rules", () => {
    const rulesFor = (sentence: string) => JSON.stringify(answersFor(sentence).hardRules);
    expect(rulesFor("Writes database migrations")).toContain("already been applied");
    expect(rulesFor("Writes database migrations")).not.toContain("finding");
    expect(rulesFor(MIGRATIONS)).not.toContain("already been applied");
  });

  it.each([
    ["Tracks bird migration across Europe", /schema|database/],
    ["Writes contract tests", /liability|lawyer/],
    ["Translates contracts into Spanish", /indemnit/],
    ["Reviews our code of conduct", /diff|caller/],
    ["Reviews staff performance", /profil|latency|query/],
  ])("brings no unrelated knowledge to “%s”", (sentence, unrelated) => {
    expect(JSON.stringify(answersFor(sentence))).not.toMatch(unrelated);
  });

  it("answers in Chinese, and gives its reasons in English", () => {
    const { answers, reasons } = proposeAgent(CONTRACTS, NOBODY);
    expect(answers.language).toBe("zh");
    expect(answers.capabilities[0]?.detail).toContain("违约金");
    expect(reasons.division).toBe("Work on contracts belongs to Specialized.");
  });

  it.each(["", "asdf qwer", "Relit les contrats de location", "契約書をレビューする"])(
    "proposes no generic text for “%s”",
    (sentence) => {
      expect(answersFor(sentence)).toMatchObject({
        job: sentence,
        expertise: "",
        personality: "",
        capabilities: [],
        hardRules: [],
        workflow: [],
        outputs: [],
      });
    },
  );
});

describe("open questions", () => {
  it("have their recommendation applied, and set separate fields", () => {
    const { answers, questions } = proposeAgent(MIGRATIONS, NOBODY);
    const fields = questions.map(({ options }) => [
      ...new Set(options.map(({ change }) => Object.keys(change).join())),
    ]);
    expect(fields).toEqual([["tools,hardRules"], ["expertise"]]);
    for (const { options, recommended } of questions) {
      expect(answers).toMatchObject(options[recommended]?.change ?? { missing: true });
    }
  });

  it("let a reviewer edit, and then drop the rule against it", () => {
    const change = proposeAgent(MIGRATIONS, NOBODY).questions[0]?.options[1]?.change;
    expect(change?.tools?.allow).toContain("Edit");
    expect(JSON.stringify(change?.hardRules)).not.toContain("Never change the migrations");
  });

  it("offer general practice for an unknown field, and do not assume it", () => {
    const { answers, questions } = proposeAgent("Reviews insurance claims for fraud", NOBODY);
    expect(answers).toMatchObject({ personality: "", workflow: [] });
    expect(questions.map(({ id }) => id)).toEqual(["also-fixes", "usual-practice"]);
    expect(questions[1]?.options[1]?.change.workflow).toHaveLength(4);
  });

  it("are not asked when the sentence answers them", () => {
    const { answers, questions } = proposeAgent(
      "Reviews MySQL migrations and never edits files",
      NOBODY,
    );
    expect(questions).toEqual([]);
    expect(answers.expertise).toContain("You work on MySQL");
  });
});

describe("similar blueprints", () => {
  it.each([
    [NOTES, ["release-notes-writer"]],
    ["Reviews Go code for goroutine leaks and missing error checks", []],
    ["Plans a wedding", []],
  ])("for “%s” are %j", async (sentence, ids) => {
    const found = await similarBlueprints(localRouter(null), sentence);
    expect(found.map(({ id }) => id)).toEqual(ids);
  });
});

describe("the composed proposal", () => {
  it.each([MIGRATIONS, NOTES, CHURN, CONTRACTS, "triage support tickets"])(
    "has no findings for “%s”",
    (sentence) => {
      expect(checkContent(composeContent(answersFor(sentence)))).toEqual([]);
    },
  );

  it("is long enough for Legion on a known topic, and not on a bare sentence", () => {
    const rulesBroken = (sentence: string) =>
      checkContent(composeContent({ ...answersFor(sentence), targets: ["legion"] })).map(
        ({ rule }) => rule,
      );
    expect(rulesBroken(MIGRATIONS)).toEqual([]);
    expect(rulesBroken("Tends the rooftop beehives")).toContain("body-length");
  });

  it.each([
    [MIGRATIONS, NOTES, "triage support tickets"],
    [MIGRATIONS, "Reviews NDAs", "Critiques grant proposals"],
    ["Reviews insurance claims for fraud", "Reviews knitting patterns", "Checks building permits"],
    ["Writes obituaries", "Writes crossword clues", "Drafts museum labels"],
    ["审核保险理赔材料", "检查实验方案", "审查装修图纸"],
    ["Plans weddings", "Plans office moves", "Plans museum exhibitions"],
  ])("for “%s” shares under a fifth of its sentences with “%s” and “%s”", (...sentences) => {
    const prompts = sentences.map((sentence) =>
      composeAgent(answersFor(sentence))
        .prompt.split(/\n\n|\n(?=- |\d+\. )|(?<=\.)\s|(?<=。)/)
        .map((text) => text.replace(/\s+/g, " "))
        .filter((text) => !/^(?:#|\d+\.$|\s*$)/.test(text)),
    );
    for (const own of prompts) {
      const others = new Set(prompts.filter((other) => other !== own).flat());
      expect(own.filter((text) => others.has(text)).length / own.length).toBeLessThan(0.2);
    }
  });
});

it("gives valid answers for any text", () => {
  const word = fc.constantFrom(
    ...`${MIGRATIONS} ${NOTES} ${CHURN} ${CONTRACTS} expert , . : ( without constructor $& 不要`.split(
      " ",
    ),
  );
  const text = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.array(word, { maxLength: 14 }).map((words) => words.join(" ")),
  );
  fc.assert(
    fc.property(text, (sentence) => {
      const answers = answersSchema.parse(answersFor(sentence));
      expect(answers.name).toMatch(/^(?:[a-z][a-z0-9-]+)?$/);
      expect(answers.tags.length).toBeLessThanOrEqual(5);
      expect(JSON.stringify({ ...answers, job: "" })).not.toMatch(/\{subject\}|undefined/);
    }),
    { seed: 1, numRuns: 100 },
  );
});
