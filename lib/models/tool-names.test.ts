import fc from "fast-check";
import { expect, it } from "vitest";
import { nameTools } from "./tool-names";

it("never gives an id's own name to another tool", () => {
  const named = nameTools([{ id: "tide.today" }, { id: "tide_today" }, { id: "潮汐" }]);
  expect([...named.keys()]).toEqual(["tide_today_2", "tide_today", "_"]);
});

it("gives every tool a name of its own that providers take", () => {
  const id = fc
    .array(fc.constantFrom("a", ".", "_", "-", "2", "é", "x".repeat(40)))
    .map((parts) => parts.join(""));
  const property = fc.property(fc.uniqueArray(id), (ids) => {
    const named = nameTools(ids.map((each) => ({ id: each })));
    expect([...named.values()].map((tool) => tool.id)).toEqual(ids);
    for (const name of named.keys()) expect(name).toMatch(/^[a-zA-Z_][\w-]{0,63}$/);
  });
  fc.assert(property, { seed: 7 });
});
