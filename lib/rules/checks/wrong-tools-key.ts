import type { Entry } from "@/lib/formats/format";
import { describeAccess } from "@/lib/rules/grants";
import { hostName, isReadByClaude } from "@/lib/rules/host-reading";
import type { Problem, Rule } from "@/lib/rules/rule";
import { ACCESS_KEYS, renameKey, strangeKeys } from "@/lib/rules/strange-keys";
import { quote } from "@/lib/rules/wording";

export const wrongToolsKey: Rule = {
  id: "wrong-tools-key",
  severity: "error",
  title: "Tools are limited under the key that the host reads",
  why: "`allowed-tools` belongs to skills. In an agent it limits nothing, so the agent gets every tool. It is a warning when another key also governs the tools, and for another host's key, such as `readonly`.",
  fixable: true,
  judges: "file",
  check(subject) {
    const { host, format, reading } = subject;
    const isGoverned = reading.entries.some(({ key }) => ACCESS_KEYS.has(key));
    return strangeKeys(subject).flatMap(({ entry, meant }): Problem | [] => {
      const access = host?.loads ? describeAccess(host) : "takes no limit from it";
      const problem = {
        field: "tools" as const,
        span: entry.keySpan,
        message: `${hostName(subject)} does not read ${quote(entry.key)}, and ${access}.`,
      };
      if (!isGoverned && isReadByClaude(subject) && limitsElsewhere(entry)) {
        const remedy = "List the tools that it may use, as in “tools: Read, Grep”.";
        return { ...problem, severity: "warning", remedy };
      }
      if (!meant || !ACCESS_KEYS.has(meant)) return [];
      const isOnlyLimit = !isGoverned || (format.id !== "opencode" && meant === "disallowedTools");
      // OpenCode wants a map, and stops for the whole project at a value that it dislikes.
      const isSafe = format.id !== "opencode";
      return {
        ...problem,
        severity: isOnlyLimit || host?.loads === false ? "error" : "warning",
        remedy: `Use the key ${meant}.`,
        fix: renameKey(subject, entry, meant, isSafe),
      };
    });
  },
};

/** Cursor's and OpenCode's ways to hold an agent back. */
function limitsElsewhere({ key, value }: Entry): boolean {
  return /^permissions?$/i.test(key) || (/^read[-_]?only$/i.test(key) && value === true);
}
