import { expect, it } from "vitest";
import type { JsonRecord } from "@/lib/formats/json";
import { describeExample } from "./describe-region";

it.each<[JsonRecord, string]>([
  [{ lead: { x: 5, score: 49 } }, "`lead.x` is 5 and `lead.score` is 49"],
  [{ vip: false, owner: null }, "`vip` is false and `owner` is missing"],
  [{ lead: {}, tags: [] }, "`lead` is present and `tags` is an empty list"],
  [{ tags: ["a", "b"] }, '`tags` holds "a" and "b"'],
  [{ items: [null, null] }, "`items` has 2 items"],
  [{ items: [{ price: 25000 }] }, "`items.0.price` is 25,000"],
])("says %j in words", (data, words) => {
  const example = { data, judgements: [] };
  expect(describeExample({ slices: [], example })).toBe(` For example, when ${words}.`);
});
