import { expect, it } from "vitest";
import { markPhrases } from "./mark-phrases";

it.each([
  ["Tunes Slow\nqueries.", ["queries", "slow queries"], ["Tunes ", "Slow\nqueries", "."]],
  ["A rapid API", ["api"], ["A rapid ", "API", ""]],
  ["Knows C++ (well)", ["c++", "(well"], ["Knows ", "C++", " ", "(well", ")"]],
  ["审查SQL数据库迁移", ["数据库", "sql"], ["审查", "SQL", "", "数据库", "迁移"]],
  ["Nothing shared", [" "], ["Nothing shared"]],
])("marks %j by %j", (text, phrases, pieces) => {
  expect(markPhrases(text, phrases)).toEqual(pieces);
});
