import { expect, it } from "vitest";
import { returnPath, signInPath } from "./return-path";

it("returns to the page that was asked for, with its query", () => {
  const wanted = "/agents/tides/compare?from=1&to=a%26b";
  const { searchParams } = new URL(signInPath(wanted), "http://localhost");
  expect(returnPath(searchParams.get("next"))).toBe(wanted);
});

it.each([
  "https://other.example",
  "//other.example",
  "/\\other.example",
  "/\t/other.example",
  "/.//other.example",
  "/a/..//other.example",
  "//[",
  "javascript:alert(1)",
  "",
  undefined,
])("goes home instead of to %j", (wanted) => {
  expect(returnPath(wanted)).toBe("/");
});
