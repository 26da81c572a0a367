import { describe, expect, it } from "vitest";
import { mostSimilar } from "./similar";

const ROSTER = [
  "Reviews database migrations for locking",
  "Reviews marketing copy for tone",
  "Reviews contracts for liability",
  "Writes release notes. DO NOT TRIGGER for: database migrations; locking.",
  "审查数据库迁移脚本",
];

function like(text: string, limit = 3) {
  return mostSimilar(text, ROSTER, (description) => ({ name: "", description }), limit);
}

describe("mostSimilar", () => {
  it("finds the agent that claims the same work, and not the one that excludes it", () => {
    expect(like("Checks a database migration").map(({ item }) => item)).toEqual([ROSTER[0]]);
  });

  it("names what is shared in the text's own words, the rarest first", () => {
    expect(like("Reviewing migration locks")[0]?.shared).toEqual([
      "migration",
      "locks",
      "Reviewing",
    ]);
  });

  it("does not take one common word for a likeness", () => {
    expect(like("Reviews restaurant menus")).toEqual([]);
  });

  it("joins shared Chinese characters into words again", () => {
    expect(like("评估数据库迁移")[0]?.shared).toEqual(["数据库迁移"]);
  });

  it("keeps to the limit", () => {
    expect(like("Reviews contracts for liability", 1)).toHaveLength(1);
    expect(like("Reviews contracts for liability", 0)).toEqual([]);
  });

  it("finds nothing for an empty text", () => {
    expect(like("")).toEqual([]);
  });
});
