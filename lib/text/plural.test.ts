import { expect, it } from "vitest";
import { plural } from "./plural";

it("agrees with the count, and groups its digits", () => {
  expect([0, 1, 1_234_567].map((count) => plural(count, "file"))).toEqual([
    "0 files",
    "1 file",
    "1,234,567 files",
  ]);
  expect(plural(2, "loss", "losses")).toBe("2 losses");
});
