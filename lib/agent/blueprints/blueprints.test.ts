import { describe, expect, it } from "vitest";
import { answersSchema } from "@/lib/agent/answers";
import { composeContent } from "@/lib/agent/compose/compose-agent";
import { composePrompt } from "@/lib/agent/compose/compose-prompt";
import { missingAnswers } from "@/lib/agent/compose/missing-answers";
import { DIVISIONS, LANGUAGES } from "@/lib/agent/vocabulary";
import { checkAll, checkContent } from "@/lib/rules/check";
import { blueprintsIn } from "./blueprints";

const TARGETS = ["claude", "legion", "guild"] as const;

function withoutSpace(text: string): string {
  return text.replace(/\s/g, "");
}

it("there is a blueprint for every division", () => {
  const divisions = blueprintsIn("en").map(({ answers }) => answers.division);
  expect(new Set(divisions)).toEqual(new Set(DIVISIONS));
});

describe.each(LANGUAGES)("the blueprints in %s", (language) => {
  const blueprints = blueprintsIn(language);

  it("can all be installed together", () => {
    const sources = blueprints.map(({ id, answers }) => ({
      label: id,
      content: composeContent(answers),
    }));
    expect(new Set(blueprints.map(({ id }) => id)).size).toBe(blueprints.length);
    expect(checkAll(sources).flat()).toEqual([]);
  });

  it("hand work only to agents that are blueprints too", () => {
    const names = blueprints.map(({ answers }) => answers.name);
    const named = blueprints
      .flatMap(({ answers: a }) => [
        ...a.upstream,
        ...a.downstream,
        ...a.exclusions.map((e) => e.owner),
      ])
      .filter((name) => name.includes("-"));
    expect(names).toEqual(expect.arrayContaining(named));
  });

  describe.each(blueprints)("$id", ({ id, answers }) => {
    it("answers every question, with three to five prompts each way", () => {
      expect(answersSchema.parse(answers)).toMatchObject({ language, blueprint: id });
      expect(missingAnswers({ ...answers, targets: [...TARGETS] })).toEqual([]);
      expect([3, 4, 5]).toContain(answers.shouldGet.length);
      expect([3, 4, 5]).toContain(answers.shouldNotGet.length);
    });

    it("comes through the composer as it was written", () => {
      const prompt = withoutSpace(composePrompt(answers));
      const written = [
        answers.expertise,
        answers.personality,
        ...answers.capabilities.flatMap(({ title, detail }) => [title, detail]),
        ...answers.hardRules.flatMap(({ rule, reason }) => [rule, reason]),
        ...answers.nonGoals,
        ...answers.workflow,
        ...answers.successCriteria,
      ];
      expect(written.filter((text) => !prompt.includes(withoutSpace(text)))).toEqual([]);
    });

    it.each(TARGETS)("has no findings for %s, under its profile or Legion's", (target) => {
      const content = composeContent({ ...answers, targets: [target] });
      expect(checkContent(content, { profiles: [target, "legion"] })).toEqual([]);
    });
  });
});
