import { z } from "zod";
import { SEVERITIES } from "./finding";
import { ALL_RULES } from "./rules";
import { suggest } from "./suggest";

const RULE_IDS = ALL_RULES.map((rule) => rule.id);

const levelSchema = z.enum([...SEVERITIES, "off"], {
  error: 'A rule is set to "off", "info", "warning" or "error".',
});

export const ruleSettingsSchema = z.record(z.string(), levelSchema).check((context) => {
  for (const id of Object.keys(context.value)) {
    if (RULE_IDS.includes(id)) continue;
    const meant = suggest(id, RULE_IDS) ?? RULE_IDS.find((known) => known.includes(id));
    const remedy = meant ? `Did you mean "${meant}"?` : "The rules are listed in docs/rules.md.";
    context.issues.push({
      code: "custom",
      input: id,
      path: [id],
      message: `There is no rule "${id}". ${remedy}`,
    });
  }
});
export type RuleSettings = z.infer<typeof ruleSettingsSchema>;
