import { expect, test } from "vitest";
import { call } from "@/test/transcript";
import type { DebugMessage } from "./debug-message";
import { advance, NO_PROGRESS } from "./debug-progress";

const after = (...messages: DebugMessage[]) => messages.reduce(advance, NO_PROGRESS);
const delta = (text: string, member?: string): DebugMessage => ({ type: "delta", text, member });

test("pieces of text add up until their turn is whole, and are then shown once", () => {
  expect(after(delta("High "), delta("water")).saying?.text).toBe("High water");
  const whole = { type: "text", text: "High water" } as const;
  expect(after(delta("High water"), whole, call("Read", "6 m"))).toMatchObject({
    turns: [whole, { tool: "Read" }],
    saying: null,
  });
});

test("one member's words do not run into the next one's", () => {
  expect(after(delta("Heavy", "sorter"), delta("Booked", "freight")).saying).toEqual({
    type: "text",
    member: "freight",
    text: "Booked",
  });
});
