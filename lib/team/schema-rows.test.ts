import { expect, it } from "vitest";
import { rowsOfSchema, schemaOfRows } from "./schema-rows";
import { TEMPLATE_IDS, templateTeam } from "./templates/templates";

const order = {
  type: "object",
  properties: {
    order: {
      type: "object",
      description: "What was bought",
      properties: { total: { type: "number", minimum: 0 }, note: { type: "string" } },
      required: ["total"],
    },
  },
};

it("lists the innermost fields by their dotted paths", () => {
  expect(rowsOfSchema(order)).toEqual([
    { path: "order.total", required: true, schema: { type: "number", minimum: 0 } },
    { path: "order.note", required: false, schema: { type: "string" } },
  ]);
});

it("gives every template's schemas back from their rows", () => {
  const members = TEMPLATE_IDS.flatMap((id) => templateTeam(id, "en").members);
  const unordered = (schema) =>
    JSON.parse(JSON.stringify(schema), (key, value) =>
      key === "required" ? value.toSorted() : value,
    );
  for (const schema of members.flatMap((member) => [member.inputSchema, member.outputSchema])) {
    expect(unordered(schemaOfRows(rowsOfSchema(schema), schema))).toEqual(unordered(schema));
  }
});

it("keeps what the rows do not show when one of them changes", () => {
  const [total] = rowsOfSchema(order);
  const gift = { path: "order.gift", required: false, schema: { type: "boolean" } };
  expect(schemaOfRows([total, gift], order)).toEqual({
    type: "object",
    properties: {
      order: {
        ...order.properties.order,
        properties: { total: total.schema, gift: { type: "boolean" } },
      },
    },
  });
});

it("requires an object once a field in it is newly required, and passes over a blank row", () => {
  const rows = [
    { path: "a.b", required: true, schema: {} },
    { path: "", required: true, schema: {} },
  ];
  expect(schemaOfRows(rows, null)).toEqual({
    type: "object",
    properties: { a: { type: "object", properties: { b: {} }, required: ["b"] } },
    required: ["a"],
  });
});
