import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { describeRules } from "./describe-rules";
import { LEGION_CHECKS, PROFILES } from "./profiles";
import { ALL_RULES, RULES, TEAM_RULES } from "./rules";

const ids = RULES.map((rule) => rule.id);

describe("the list of rules", () => {
  it.each([
    ["checks", RULES],
    ["team/checks", TEAM_RULES],
  ])("has in %s one file and one test for each rule, and no file besides", (folder, rules) => {
    const files = fs.readdirSync(path.join(import.meta.dirname, folder));
    expect(files.sort()).toEqual(rules.flatMap(({ id }) => [`${id}.ts`, `${id}.test.ts`]).sort());
  });

  it("gives agents and teams the same id only for the same fault, and lists it once", () => {
    const shared = TEAM_RULES.filter(({ id }) => ids.includes(id)).map(({ id }) => id);
    expect(shared).toEqual(["markdown-nesting", "secret", "unreadable"]);
    expect(ALL_RULES).toHaveLength(RULES.length + TEAM_RULES.length - shared.length);
  });

  it("yields only to rules that exist", () => {
    const named = RULES.flatMap((rule) => rule.yieldsTo ?? []);
    expect(named.filter((id) => !ids.includes(id))).toEqual([]);
  });

  it("holds Legion's eight checks as errors of its profile", () => {
    expect(LEGION_CHECKS.map((rule) => rule.id).join(" ")).toBe(
      "name-unique name-format description color division body-length body-heading name-in-body",
    );
    expect(PROFILES.legion).toEqual(expect.arrayContaining([...LEGION_CHECKS]));
    expect(LEGION_CHECKS.filter((rule) => rule.severity !== "error")).toEqual([]);
  });

  it("is what docs/rules.md says (run `npm run docs:rules` if not)", () => {
    const doc = fs.readFileSync(path.join(import.meta.dirname, "../../docs/rules.md"), "utf8");
    expect(doc.replaceAll("\r\n", "\n")).toBe(describeRules());
  });
});
