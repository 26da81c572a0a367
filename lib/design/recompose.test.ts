import { expect, it } from "vitest";
import { composeContent } from "@/lib/agent/compose/compose-agent";
import { changeContent, readContent } from "@/lib/formats/agent-content";
import type { AgentContent } from "@/lib/formats/content";
import { fullAnswers } from "@/test/sample-answers";
import { recompose } from "./recompose";

const composed = composeContent(fullAnswers());
const revised = fullAnswers({ expertise: "Irish VAT, our travel policy, Xero exports" });
const promptOf = (content: AgentContent) => readContent(content).agent.prompt;

it("gives an untouched draft what the revised answers compose", () => {
  expect(recompose(composed, revised)).toEqual({
    content: composeContent(revised),
    replacesEdits: false,
  });
});

it("keeps what the person wrote elsewhere", () => {
  const draft = changeContent(composed, {
    prompt: `${promptOf(composed)}\n\nSign as Finance.`,
    color: "red",
  });
  const { content, replacesEdits } = recompose(draft, revised);
  expect(replacesEdits).toBe(false);
  expect(readContent(content).agent).toMatchObject({
    prompt: `${promptOf(composeContent(revised))}\n\nSign as Finance.`,
    color: "red",
    answers: revised,
  });
});

it("says so when it would replace a line that the person rewrote", () => {
  const draft = changeContent(composed, {
    prompt: promptOf(composed).replace("UK VAT", "Manx VAT"),
  });
  const { content, replacesEdits } = recompose(draft, revised);
  expect(replacesEdits).toBe(true);
  expect(promptOf(content)).toContain("Irish VAT");
});
