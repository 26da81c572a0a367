import { entryNamed } from "@/lib/rules/locate";
import type { Rule } from "@/lib/rules/rule";

const UNGUARDED = [
  { key: "permissionMode", value: "bypassPermissions", asks: "run any command without asking" },
  { key: "sandbox_mode", value: "danger-full-access", asks: "run outside the sandbox" },
];

export const bypassPermissions: Rule = {
  id: "bypass-permissions",
  severity: "warning",
  title: "The agent does not ask to skip the host's safeguards",
  why: "Whoever installs the file takes on this setting, usually without reading it.",
  fixable: false,
  judges: "file",
  check(subject) {
    return UNGUARDED.flatMap(({ key, value, asks }) => {
      const entry = entryNamed(subject, key);
      if (entry?.value !== value) return [];
      return {
        field: "tools",
        span: entry.valueSpan,
        message: `With ${value}, the agent asks to ${asks}.`,
        remedy: `Remove ${key}, and allow the commands that it needs in the host's own settings.`,
      };
    });
  },
};
