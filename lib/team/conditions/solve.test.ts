import { expect, it } from "vitest";
import { expressionOf } from "@/test/expression";
import { holds } from "./evaluate";
import { fieldsOfSchema } from "./fields";
import { findExample, neverHolds } from "./solve";

const FIELDS = fieldsOfSchema({
  properties: { count: { type: "integer", maximum: 9 }, tier: { enum: ["gold", "silver"] } },
});

it.each([
  ["lead.score >= 50 AND lead.score < 80", { lead: { score: 50 } }],
  ["price > 49 AND price < 50", { price: 49.5 }],
  ["share > 0.7 AND share < 0.9", { share: 0.8 }],
  ["tier != gold", { tier: "silver" }],
  ["name != other", { name: "unknown" }],
  ["score == null AND NOT vip", { vip: false }],
  ['tags contains "a" AND NOT tags contains "b"', { tags: ["a"] }],
  ["lead != null AND lead.score > 5", { lead: { score: 6 } }],
])("solves %s", (text, data) => {
  expect(findExample(expressionOf(text), FIELDS)).toEqual({ data, judgements: [] });
});

it.each([
  "a > b AND b > c AND c > 5 AND a < 6",
  "items.length > 2 AND items != null",
  'items.length == 1 AND items contains "a" OR a > 1',
  'due > "2025-01-01" AND due < "2025-01-02"',
  "a > 1e21",
  "a > 1 AND the buyer rings AND NOT the buyer writes",
])("finds data for which %s holds", (text) => {
  const example = findExample(expressionOf(text), FIELDS);
  expect(example && holds(expressionOf(text), example.data, example.judgements)).toBe(true);
});

it.each([
  "a > 5 AND a < 3",
  "count > 1 AND count < 2",
  "count > 9",
  "tier == bronze",
  "a > b AND b > a",
  "lead == null AND lead.score > 5",
  "the buyer rings AND NOT the buyer rings",
])("proves that %s never holds", (text) => {
  expect(findExample(expressionOf(text), FIELDS)).toBeNull();
  expect(neverHolds(expressionOf(text), FIELDS)).toBe(true);
});

it("does not call impossible what holds for a missing field", () => {
  expect(neverHolds(expressionOf("NOT a > 5 AND NOT a <= 5"), FIELDS)).toBe(false);
});
