import { expect, it } from "vitest";
import { expressionOf } from "@/test/expression";
import { boundariesOf } from "./boundaries";
import { fieldsOfSchema } from "./fields";

const FIELDS = fieldsOfSchema({
  properties: { score: { type: "integer", maximum: 100 }, stars: { enum: [1, 3, 5] } },
});

it.each([
  ["score >= 50 AND score < 80", "score", [49, 50, 51, 79, 80, 81]],
  ["score >= 100 OR score == null", "score", [99, 100, null]],
  ["score > 2.5", "score", [2, 3]],
  ["confidence < 0.7", "confidence", [0.69, 0.7, 0.71]],
  ["stars >= 3", "stars", [1, 3, 5]],
  ["class in [bug, billing]", "class", ["bug", "billing"]],
  ["vip AND the buyer rings", "vip", [true, false]],
])("gives both sides of %s", (text, path, values) => {
  expect(boundariesOf(expressionOf(text), FIELDS)).toEqual([{ path, values }]);
});
