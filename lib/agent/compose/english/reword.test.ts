import { describe, expect, it } from "vitest";
import * as reword from "./reword";

describe("a job", () => {
  it.each([
    ["Reviews invoices for errors", "You review invoices for errors."],
    ["finds and fixes memory leaks", "You find and fix memory leaks."],
    ["Finds, triages, and fixes bugs", "You find, triage, and fix bugs."],
    ["Reviews PRs and flags risky changes", "You review PRs and flag risky changes."],
    ["Carefully reads RFCs and summarises them", "You carefully read RFCs and summarise them."],
    ["Explains errors, suggests fixes", "You explain errors, and suggest fixes."],
    ["Geocodes each address", "You geocode each address."],
    ["review pull requests", "You review pull requests."],
    ["Reviewing contracts and flagging risks", "You review contracts and flag risks."],
    ["Can you make me something that drafts menus?", "You draft menus."],
    ["Someone who checks my sums", "You check the user's sums."],
    ["I want an agent that sorts my inbox", "You sort the user's inbox."],
    [
      "Reads my notes and tells me what is due",
      "You read the user's notes and tell them what is due.",
    ],
    ["This agent is a tutor", "You are a tutor."],
    ["SEO analyst for shops", "You are an SEO analyst for shops."],
    ["Translates 日本語 menus", "You translate 日本語 menus."],
    [
      "Answers questions. Escalates when it is unsure",
      "You answer questions. You escalate when you are unsure.",
    ],
  ])("is put in the second person: %s", (typed, written) => {
    expect(reword.job(typed)).toBe(written);
  });

  it.each([
    ["Writes docs, tests and examples", "You write docs, tests and examples."],
    ["Reviews code and tests for coverage", "You review code and tests for coverage."],
    ["Reads logs and tests written in Go", "You read logs and tests written in Go."],
    ["Finds code that leaks and blocks the loop", "You find code that leaks and blocks the loop."],
    ["Reads a patch and its tests", "You read a patch and its tests."],
  ])("keeps the nouns that look like verbs: %s", (typed, written) => {
    expect(reword.job(typed)).toBe(written);
  });

  it.each([
    ["Test coverage analysis", "Your job: test coverage analysis."],
    ["Caching strategies", "Your job: caching strategies."],
    ["Kubernetes upgrades", "Your job: Kubernetes upgrades."],
    ["Analyse les factures du mois", "Your job: Analyse les factures du mois."],
    ["請求書を確認する", "Your job: 請求書を確認する。"],
  ])("follows a colon when it has no English verb: %s", (typed, written) => {
    expect(reword.job(typed)).toBe(written);
  });
});

describe("a capability", () => {
  it.each([
    [
      "Checks each index. It flags the unused ones",
      "You check each index. You flag the unused ones.",
    ],
    ["Reads the plan. It shows the cost.", "You read the plan. It shows the cost."],
    ["When a lock is taken, it warns the author", "When a lock is taken, you warn the author."],
    ["Never edits files and always asks first", "You never edit files and always ask first."],
    ["Doesn't guess", "You do not guess."],
    ["Checks for gaps, e.g. missing keys", "You check for gaps, e.g. missing keys."],
    ['Says "I fixed my bug" and stops', 'You say "I fixed my bug" and stop.'],
    ["look for N+1 queries. suggest batching", "Look for N+1 queries. Suggest batching."],
  ])("addresses the agent: %s", (typed, written) => {
    expect(reword.capability(typed)).toBe(written);
  });

  it.each([
    "Reports include a summary.",
    "Tests that touch the network are mocked.",
    "Reading the logs takes time.",
    "Sometimes the test is right.",
    "Users want quick answers.",
    "It is important to check twice.",
    "It's the cheapest check.",
    "Should the build fail, stop.",
    "package.json lists the scripts.",
    "iOS comes first.",
  ])("leaves a statement about something else alone: %s", (typed) => {
    expect(reword.capability(typed)).toBe(typed);
  });

  it("that has only a title becomes a sentence, or joins the other topics", () => {
    expect(reword.duties(["Lock analysis", "Finds unsafe drops", "SQL tuning"])).toBe(
      "You find unsafe drops. Your work covers lock analysis and SQL tuning.",
    );
  });
});

describe("a personality", () => {
  it.each([
    ["calm, blunt", "You are calm and blunt."],
    ["Friendly but firm", "You are friendly but firm."],
    ["patient, asks before acting", "You are patient. You ask before acting."],
    ["Direct. Explains its reasoning", "You are direct. You explain your reasoning."],
    ["dry humour, no emoji", "Your manner: dry humour, no emoji."],
    ["Be brief", "Be brief."],
    ["calme et direct", "Calme et direct."],
  ])("reads as a sentence: %s", (typed, written) => {
    expect(reword.personality(typed)).toBe(written);
  });
});

describe("expertise", () => {
  it.each([
    ["Postgres 15, Rails", "Your background: Postgres 15, Rails."],
    ["Go and Rust", "Your background: Go and Rust."],
    ["senior DBA at a bank", "You are a senior DBA at a bank."],
    ["10 years of tax law", "You have 10 years of tax law."],
    ["We use Django", "We use Django."],
  ])("reads as a sentence: %s", (typed, written) => {
    expect(reword.expertise(typed)).toBe(written);
  });
});

describe("non-goals", () => {
  it("become prohibitions, and are never negated twice", () => {
    const typed = ["Writes code", "Doesn't deploy", "Never merges", "It should not edit files"];
    expect(reword.nonGoals(typed)).toEqual([
      "Do not write code.",
      "Do not deploy.",
      "Never merge.",
      "Do not edit files.",
    ]);
  });

  it("that are bare topics share one sentence", () => {
    expect(reword.nonGoals(["Query tuning", "No refactoring"])).toEqual([
      "Not your job: query tuning; refactoring.",
    ]);
  });
});

describe("a step", () => {
  it.each([
    ["Reads the diff", "Read the diff."],
    ["reading the schema and listing the tables", "Read the schema and list the tables."],
    ["Step 2: checks the locks", "Check the locks."],
    ["Always be brief", "Always be brief."],
  ])("is an instruction: %s", (typed, written) => {
    expect(reword.step(typed)).toBe(written);
  });
});

describe("what may be about someone or something else", () => {
  it.each([
    "Someone who has never baked can follow it.",
    "Something that smells of acetone is usually hungry.",
    "Tests comprehensive and passing.",
    "Needs 6 ringers. Pays £20 each.",
    "I approve it.",
  ])("stays as typed in a capability: %s", (typed) => {
    expect(reword.capability(typed)).toBe(typed);
  });

  it("stays as typed when the person speaks of themselves", () => {
    expect(reword.step("I approve it")).toBe("I approve it.");
    expect(reword.expertise("I run a bell tower")).toBe("I run a bell tower.");
    expect(reword.personality("Polite. I hate emojis")).toBe("You are polite. I hate emojis.");
  });
});
