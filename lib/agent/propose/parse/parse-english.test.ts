import { describe, expect, it } from "vitest";
import { parseEnglish } from "./parse-english";

describe("parseEnglish", () => {
  it.each([
    ["I need an agent that writes release notes", "Writes release notes"],
    ["triage support tickets", "Triages support tickets"],
    ["Help me plan a wedding", "Plans a wedding"],
    ["Use this agent when you need to verify backups", "Verifies backups"],
    ["An agent for summarising court rulings", "Summarises court rulings"],
    [
      "Could you classify photos and tag the blurry ones?",
      "Classifies photos and tags the blurry ones",
    ],
    ["Can you make me something that drafts newsletters?", "Drafts newsletters"],
    ["Review my code before I merge it", "Reviews the user's code before they merge it"],
    ["Pitch deck feedback", "Pitch deck feedback"],
    ["Meeting notes", "Meeting notes"],
    ["write docs and test plans", "Writes docs and test plans"],
    ["Our wiki is a mess. I want a bot that rewrites stale pages.", "Rewrites stale pages"],
  ])("words “%s” as a description", (sentence, summary) => {
    expect(parseEnglish(sentence).summary).toBe(summary);
  });

  it.each([
    ["Checks menus for allergens, typos and prices", "menus", ["allergens", "typos", "prices"]],
    ["Finds broken links in the handbook", "handbook", ["broken links"]],
    ["Sorts letters by urgency and sender", "letters", ["urgency", "sender"]],
    ["Reviews essays for students", "essays", []],
    ["Reviews leases for our shop", "leases", []],
    ["Reviews code and tests for flakiness", "code and tests", ["flakiness"]],
    ["Explains why builds fail", null, []],
    ["Writes end to end tests", "end-to-end tests", []],
    ["Plans shifts around holidays", "shifts", []],
    ["Corrects my mistakes gently", "mistakes", []],
    ["Turns lectures into flashcards", "flashcards", []],
    ["Helps biologists design primers", "primers", []],
    ["Coaches managers on feedback", "feedback", []],
    ["Answers questions about our pension", "questions about the pension", []],
  ])("finds the subject and concerns of “%s”", (sentence, subject, concerns) => {
    expect(parseEnglish(sentence)).toMatchObject({ subject, concerns });
  });

  it("finds the source and the audience", () => {
    expect(parseEnglish("Writes digests from our tickets for executives")).toMatchObject({
      source: "the tickets",
      audience: "executives",
    });
  });

  it.each([
    ["Scores leads and never emails them", ["never email them"]],
    ["Audits logs but doesn't edit or delete files", ["never edit or delete files"]],
    ["Tidies notes without changing their meaning", ["never change their meaning"]],
    ["Screens CVs without considering age", ["never consider age"]],
    ["Answers questions. It must not give legal advice.", ["never give legal advice"]],
    ["A maths tutor that never gives away the answer", ["never give away the answer"]],
    ["Writes toasts. No crude jokes.", ["no crude jokes"]],
    ["Recommends wine, avoiding anything sweet", ["avoid anything sweet"]],
    ["Finds tests that never fail", []],
    ["Finds pages with a title and no author", []],
  ])("finds what “%s” forbids", (sentence, prohibitions) => {
    expect(parseEnglish(sentence).prohibitions).toEqual(prohibitions);
  });

  it.each([
    ["A Kubernetes cost expert", "advise"],
    ["Test engineer for mobile apps", "build"],
    ["Contract review agent", "review"],
    ["Writes unit tests", "test"],
    ["Finds and fixes flaky tests", "fix"],
    ["Finds cheap flights", "research"],
    ["Performs security audits", "review"],
    ["Helps students understand algebra", "teach"],
    ["You are a sommelier who recommends wine", "advise"],
    ["Make sure the docs match the code", "review"],
    ["Waters the plants", null],
  ])("knows what kind of work “%s” is", (sentence, kind) => {
    expect(parseEnglish(sentence).kind).toBe(kind);
  });
});
