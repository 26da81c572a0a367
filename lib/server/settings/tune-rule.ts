import { z } from "zod";
import { fail, ok } from "@/lib/result";
import { SEVERITIES } from "@/lib/rules/finding";
import { ALL_RULES } from "@/lib/rules/rules";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { insertJob } from "../job/insert-job";
import { defineUseCase } from "../use-case";
import { RULE_SETTINGS_KEY, readRuleSettings } from "./read-rule-settings";

/** Sets one rule's severity for the whole studio, and queues a recount of every draft's findings. */
export const tuneRule = defineUseCase({
  permission: "administer",
  input: z.object({ rule: z.string(), level: z.enum([...SEVERITIES, "off", "default"]) }),
  run: (actor, { rule, level }) =>
    transaction(async (tx) => {
      if (!ALL_RULES.some(({ id }) => id === rule)) {
        return fail("not_found", `There is no rule "${rule}".`, "Choose one from Settings.");
      }
      const settings = await readRuleSettings(tx);
      if (level === "default") delete settings[rule];
      else settings[rule] = level;

      const key = RULE_SETTINGS_KEY;
      const value = JSON.stringify(settings);
      await tx.setting.upsert({ where: { key }, create: { key, value }, update: { value } });
      await recordEvent(tx, actor, null, { action: "settings.changed", rule, level });
      const designs = await tx.design.findMany({ select: { slug: true } });
      return ok({ jobId: await insertJob(tx, actor, "recheck", designs) });
    }),
});
