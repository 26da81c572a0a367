import type { AgentField } from "@/lib/agent/agent";
import { hostName, isRefusedOver } from "@/lib/rules/host-reading";
import type { Rule } from "@/lib/rules/rule";
import { ACCESS_KEYS, renameKey, strangeKeys } from "@/lib/rules/strange-keys";
import { isRespelling } from "@/lib/rules/suggest";
import { quote } from "@/lib/rules/wording";

const FIELD_OF_KEY = new Map<string, AgentField>([
  ["name", "name"],
  ["description", "description"],
  ["developer_instructions", "prompt"],
  ["model", "model"],
  ["color", "color"],
  ["division", "division"],
  ["skills", "skills"],
]);

export const misspeltKey: Rule = {
  id: "misspelt-key",
  severity: "warning",
  title: "Keys are spelt as the host spells them",
  why: "A setting under a misspelt key has no effect. It is an error where the host refuses the file over it. The fix is safe when only capitals or separators differ.",
  fixable: true,
  judges: "file",
  check(subject) {
    return strangeKeys(subject).flatMap(({ entry, meant }) => {
      if (!meant || ACCESS_KEYS.has(meant)) return [];
      const isRefused = isRefusedOver(subject, entry.key) || isRefusedOver(subject, meant);
      return {
        field: FIELD_OF_KEY.get(meant) ?? null,
        span: entry.keySpan,
        severity: isRefused ? "error" : "warning",
        message: `${hostName(subject)} has no key ${quote(entry.key)}, and ${isRefused ? "does not load the agent" : "does not apply it"}. Did you mean ${meant}?`,
        remedy: `Rename the key to ${meant}.`,
        fix: renameKey(subject, entry, meant, isRespelling(entry.key, meant)),
      };
    });
  },
};
