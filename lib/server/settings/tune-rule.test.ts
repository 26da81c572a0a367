import { expect, it } from "vitest";
import {
  addAgents,
  edit,
  finishJob,
  headingOf,
  must,
  owner,
  refusal,
  studioForEachTest,
} from "@/test/studio";
import { db } from "../database/client";
import { getRuleSettings } from "./get-rule-settings";
import { RULE_SETTINGS_KEY } from "./read-rule-settings";
import { tuneRule } from "./tune-rule";

studioForEachTest();
const rule = "misspelt-key";

it("counts every draft's findings again, without marking it as edited", async () => {
  await addAgents("tides");
  await edit("tides", "color:", "colr:");
  const { updatedAt } = await headingOf("tides");
  for (const [level, errors] of [
    ["error", 1],
    ["off", 0],
  ] as const) {
    await finishJob(must(await tuneRule(owner, { rule, level })));
    expect(await headingOf("tides")).toMatchObject({ errors, updatedAt });
  }
  must(await tuneRule(owner, { rule, level: "default" }));
  expect(must(await getRuleSettings(owner, {}))).toEqual({});
});

it("refuses an unknown rule, and ignores a stored one that has been retired", async () => {
  expect(await tuneRule(owner, { rule: "retired", level: "off" })).toMatchObject(
    refusal("not_found"),
  );
  const value = JSON.stringify({ retired: "off", [rule]: "info" });
  await db().setting.create({ data: { key: RULE_SETTINGS_KEY, value } });
  expect(must(await getRuleSettings(owner, {}))).toEqual({ [rule]: "info" });
});
