import { expect, it } from "vitest";
import { mendedName } from "@/lib/catalog/formula/compile-formula";
import { blankInput, blankOutput, renamed, type Sheet } from "./sheet";

const sheetWith = (name: string, expression: string): Sheet => ({
  title: "Total",
  description: "",
  inputs: [{ ...blankInput(), name, cells: ["3"] }],
  outputs: [{ ...blankOutput("total"), expression }],
  examples: 1,
});

it.each([
  ["Unit price", [], "unit_price"],
  ["单 价", [], "单_价"],
  ["2024 sales (€)", [], "_2024_sales"],
  ["Price", [], null],
  ["unit price", ["unit_price"], null],
  ["%", [], null],
])("mends the name %j, beside %j, to %j", (name, taken, mended) => {
  expect(mendedName(name, taken)).toBe(mended);
});

it("renames an input of several words in the expressions too, and keeps its examples", () => {
  const sheet = sheetWith("unit price", "unit  price * 2 + unit prices");
  expect(renamed(sheet, "unit price", "unit_price")).toEqual(
    sheetWith("unit_price", "unit_price * 2 + unit prices"),
  );
});

it("leaves alone an expression in which the old name is arithmetic", () => {
  expect(renamed(sheetWith("a-b", "a-b"), "a-b", "a_b")).toEqual(sheetWith("a_b", "a-b"));
});
