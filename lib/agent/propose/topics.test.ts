import { describe, expect, it } from "vitest";
import type { Answers } from "@/lib/agent/answers";
import { composeContent } from "@/lib/agent/compose/compose-agent";
import { missingAnswers } from "@/lib/agent/compose/missing-answers";
import { checkContent } from "@/lib/rules/check";
import { proposeAgent } from "./propose-agent";
import { TOPICS } from "./topics";
import { understand } from "./understand";

describe.each(TOPICS)("the topic $id", (topic) => {
  const evidence = topic.evidence[0]?.split(" + ").map((part) => part.split("|")[0]) ?? [];
  const sentence = `An expert in ${evidence.toReversed().join(" ")}`;

  it("is found by its own evidence", () => {
    expect(understand(sentence).lead?.topic.id).toBe(topic.id);
  });

  it("composes with no findings, but for a length that the flow then asks about", () => {
    const { answers } = proposeAgent(sentence, { names: [], tags: [] });
    expect(checkContent(composeContent(answers))).toEqual([]);
    const legion: Answers = { ...answers, targets: ["legion"] };
    const isAsked = missingAnswers(legion).some(({ required }) => required);
    const findings = checkContent(composeContent(legion));
    expect(findings.filter(({ rule }) => !(isAsked && rule === "body-length"))).toEqual([]);
  });
});
