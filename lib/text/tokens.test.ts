import { expect, it } from "vitest";
import { estimateTokens } from "./tokens";

it("counts four Latin characters a token, and each Chinese character or emoji as one", () => {
  expect(["", "high tide", "潮汐表", "🌊🌊"].map(estimateTokens)).toEqual([0, 3, 3, 2]);
});
