import { describe, expect, it } from "vitest";
import { composeContent } from "@/lib/agent/compose/compose-agent";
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

  it("composes with no findings, for Claude Code and for Legion", () => {
    const { answers } = proposeAgent(sentence, { names: [], tags: [] });
    expect(checkContent(composeContent(answers))).toEqual([]);
    expect(checkContent(composeContent({ ...answers, targets: ["legion"] }))).toEqual([]);
  });
});
