import { expect, it } from "vitest";
import { mergeData, valueAt, withValue } from "./data-paths";

it("reads nested fields, and flat ones with dots in their names", () => {
  expect(valueAt({ lead: { score: 80 } }, "lead.score")).toBe(80);
  expect(valueAt({ "lead.score": 80 }, "lead.score")).toBe(80);
  expect(valueAt({ lead: 5 }, "lead.score")).toBeUndefined();
});

it("sets and merges without changing what it was given", () => {
  const data = { lead: { score: 1, tags: ["a"] } };
  expect(withValue(data, "lead.owner.id", 7)).toEqual({ lead: { ...data.lead, owner: { id: 7 } } });
  expect(mergeData(data, { lead: { tags: [] } })).toEqual({ lead: { score: 1, tags: [] } });
  expect(data).toEqual({ lead: { score: 1, tags: ["a"] } });
});

it("keeps `__proto__` a field like any other", () => {
  const merged = mergeData({}, withValue({}, "__proto__.admin", true));
  expect(valueAt(merged, "__proto__.admin")).toBe(true);
  expect(Object.getPrototypeOf(merged)).toBe(Object.prototype);
  expect("admin" in {}).toBe(false);
});
