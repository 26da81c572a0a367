import { expect, it } from "vitest";
import { expressionOf } from "@/test/expression";
import { holds } from "./evaluate";

const DATA = {
  lead: { score: 80, tier: "gold", owner: null },
  limit: 100,
  tags: ["vip"],
  on: true,
};

it.each([
  "lead.score >= 80 AND lead.score < limit",
  "lead.tier in [gold, silver]",
  "lead.tier not in [bronze]",
  'tags contains "vip" AND lead.tier contains "old"',
  "tags.length == 1 AND tags[0] == vip",
  "lead.owner == null AND lead.size == null AND lead.score != null",
  "NOT lead.size > 5",
  "on",
])("finds that %s holds", (text) => {
  expect(holds(expressionOf(text), DATA)).toBe(true);
});

it.each([
  "lead.score > 80",
  'lead.score == "80"',
  "lead.tier > 5",
  "lead.size != 5",
  "lead.size not in [5]",
  "lead.size == other.size",
  "lead.owner < 5",
  "limit",
  "constructor != null OR lead.__proto__ != null OR tags.push != null",
])("finds that %s does not hold", (text) => {
  expect(holds(expressionOf(text), DATA)).toBe(false);
});

it("holds plain words true only when it is told so, in any case and spacing", () => {
  const expression = expressionOf("lead.score > 50 AND the lead asks for a demo");
  expect(holds(expression, DATA)).toBe(false);
  expect(holds(expression, DATA, ["The lead  asks for a demo."])).toBe(true);
});
