import { expect, it } from "vitest";
import { csvCell } from "./audit-formats";

it.each([
  ["=1+1", "'=1+1"],
  ["+1", "'+1"],
  ["-1", "'-1"],
  ["@SUM(A1)", "'@SUM(A1)"],
  ["  =1", "'  =1"],
  ["＝1", "'＝1"],
  ["\t=1", `"'\t=1"`],
  ["a;=1", `"a;'=1"`],
  ['say "hi", twice', '"say ""hi"", twice"'],
  ["two\nlines", '"two\nlines"'],
  ["2031-12-24 a=b 审阅", "2031-12-24 a=b 审阅"],
])("writes %j as the cell %j", (text, cell) => {
  expect(csvCell(text)).toBe(cell);
});
