import { describeAccess } from "@/lib/rules/grants";
import { hostName } from "@/lib/rules/host-reading";
import type { Rule } from "@/lib/rules/rule";
import { ACCESS_KEYS, renameKey, strangeKeys } from "@/lib/rules/strange-keys";
import { quote } from "@/lib/rules/wording";

export const wrongToolsKey: Rule = {
  id: "wrong-tools-key",
  severity: "error",
  title: "Tools are limited under the key that the host reads",
  why: "`allowed-tools` belongs to skills. In an agent it limits nothing, so the agent gets every tool. It is a warning when another key also governs the tools.",
  fixable: true,
  judges: "file",
  check(subject) {
    const { host, format, reading } = subject;
    const isGoverned = reading.entries.some(({ key }) => ACCESS_KEYS.has(key));
    return strangeKeys(subject).flatMap(({ entry, meant }) => {
      if (!meant || !ACCESS_KEYS.has(meant)) return [];
      const access = host ? describeAccess(host) : "sets no limit";
      const isOnlyLimit = !isGoverned || (format.id !== "opencode" && meant === "disallowedTools");
      // OpenCode wants a map, and stops for the whole project at a value that it dislikes.
      const isSafe = format.id !== "opencode";
      return {
        field: "tools",
        span: entry.keySpan,
        severity: isOnlyLimit || host?.loads === false ? "error" : "warning",
        message: `${hostName(subject)} does not read ${quote(entry.key)}, and ${access}.`,
        remedy: `Use the key ${meant}.`,
        fix: renameKey(subject, entry, meant, isSafe),
      };
    });
  },
};
