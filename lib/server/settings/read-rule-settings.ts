import { type RuleSettings, ruleSettingsSchema } from "@/lib/rules/settings";
import type { Db } from "../database/client";

export const RULE_SETTINGS_KEY = "rules";

export async function readRuleSettings(db: Db): Promise<RuleSettings> {
  const row = await db.setting.findUnique({ where: { key: RULE_SETTINGS_KEY } });
  return row ? ruleSettingsSchema.parse(JSON.parse(row.value)) : {};
}
