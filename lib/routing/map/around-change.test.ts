import { expect, it } from "vitest";
import { aroundChange } from "./around-change";

it("keeps a short description whole", () => {
  expect(aroundChange("Plans.", "Plans. More.")).toEqual({
    before: "Plans.",
    after: "Plans. More.",
  });
});

it("cuts a long one between words, on both sides of the change", () => {
  const words = "word ".repeat(100);
  const { before, after } = aroundChange(`${words}tax ${words}`, `${words}tax; law ${words}`);
  expect(after).toMatch(/^… (word ){24}tax; law (word ){24}…$/);
  expect(before).toBe(after.replace("; law", ""));
});
