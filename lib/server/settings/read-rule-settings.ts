import { ALL_RULES } from "@/lib/rules/rules";
import { type RuleSettings, ruleSettingsSchema } from "@/lib/rules/settings";
import type { Db } from "../database/client";

export const RULE_SETTINGS_KEY = "rules";

export async function readRuleSettings(db: Db): Promise<RuleSettings> {
  const row = await db.setting.findUnique({ where: { key: RULE_SETTINGS_KEY } });
  if (!row) return {};
  // A rule may have been retired since it was tuned, and every save reads these settings.
  const current = Object.entries(JSON.parse(row.value)).filter(([rule]) =>
    ALL_RULES.some(({ id }) => id === rule),
  );
  return ruleSettingsSchema.parse(Object.fromEntries(current));
}
