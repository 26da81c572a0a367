import { expect, it } from "vitest";
import type { Json } from "../../json";
import { longSchema } from "./short-schema";

it.each<[Json, Json]>([
  ["integer", { type: "integer" }],
  ["object", { type: "object" }],
  ["Bool", { type: "boolean" }],
  ["array[string]", { type: "array", items: { type: "string" } }],
  [["string"], { type: "array", items: { type: "string" } }],
  ["enum[pay, 'turn down']", { type: "string", enum: ["pay", "turn down"] }],
  ["low | high", { type: "string", enum: ["low", "high"] }],
  ["integer (0-100)", { type: "integer", minimum: 0, maximum: 100 }],
  ["the ship's name", { description: "the ship's name" }],
  [{ tons: "number" }, { type: "object", properties: { tons: { type: "number" } } }],
  [
    { type: "string", minLength: 1 },
    { type: "string", minLength: 1 },
  ],
])("a field written as %j is %j", (short, long) => {
  expect(longSchema({ field: short })).toEqual({ type: "object", properties: { field: long } });
});

it("tells fields called `type` and `description` from a schema's own keywords", () => {
  const properties = { type: { type: "string" }, description: { type: "string" } };
  expect(longSchema({ type: "string", description: "string" })).toEqual({
    type: "object",
    properties,
  });
});

it("leaves JSON Schema as it is", () => {
  const properties = {
    any: {},
    name: { type: "string", default: "null", examples: ["string"] },
    note: { minLength: 1 },
    flag: true,
  };
  const schema = { type: "object", required: ["name"], properties };
  expect(longSchema(schema)).toEqual(schema);
});
