import { describe, expect, it } from "vitest";
import { ruleSettingsSchema } from "./settings";

const complaint = (settings: unknown) =>
  ruleSettingsSchema.safeParse(settings).error?.issues[0]?.message;

describe("rule settings", () => {
  it("take a severity or off for any rule", () => {
    const settings = { secret: "off", "name-style": "error", "handoff-gap": "info" };
    expect(ruleSettingsSchema.parse(settings)).toEqual(settings);
  });

  it("suggest the nearest id for an unknown one", () => {
    expect(complaint({ "name-uniqe": "off" })).toBe(
      'There is no rule "name-uniqe". Did you mean "name-unique"?',
    );
    expect(complaint({ vague: "off" })).toContain('"description-vague"');
  });

  it("point to the list when no id is near", () => {
    expect(complaint({ semicolons: "off" })).toContain("docs/rules.md");
  });

  it("name the levels when given another", () => {
    expect(complaint({ secret: "warn" })).toContain('"warning"');
  });
});
