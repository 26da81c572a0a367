import { expect, it } from "vitest";
import type { Transcript, Turn } from "../transcript";
import { keepTranscript } from "./keep-transcript";

const call = (output: string): Turn => {
  return { type: "tool", tool: "Read", input: {}, output, isError: false, canned: false, ms: 1 };
};
const transcriptOf = (answer: string, turns: Turn[]): Transcript => {
  const tokens = { input: 1, output: 1 };
  return { source: "model", model: null, input: "Dover?", turns, answer, tokens, ms: 1 };
};

it("keeps an ordinary transcript as it is", () => {
  const transcript = transcriptOf("06:42", [call("Dover 06:42")]);
  expect(keepTranscript(transcript)).toEqual(transcript);
});

it("bounds a huge one, and says what it left out", () => {
  const turns = Array.from({ length: 1_000 }, () => call("tide ".repeat(1_000)));
  const kept = keepTranscript(transcriptOf("sea ".repeat(50_000), turns));
  expect(JSON.stringify(kept).length).toBeLessThan(200_000);
  expect(kept.turns[100]).toEqual({ type: "text", text: "[800 turns left out]" });
  expect(kept.answer).toMatch(/… \[168,000 more characters]$/);
});
