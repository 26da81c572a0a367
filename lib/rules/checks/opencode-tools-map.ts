import { isFields } from "@/lib/hosts/parse-yaml";
import { entryNamed } from "@/lib/rules/locate";
import type { Rule } from "@/lib/rules/rule";
import { listOf } from "@/lib/rules/wording";

export const opencodeToolsMap: Rule = {
  id: "opencode-tools-map",
  severity: "warning",
  title: "OpenCode's `tools` map is not used as an allowlist",
  why: "`tools: {read: true}` limits nothing, because every tool that the map leaves out stays on.",
  fixable: false,
  judges: "file",
  check(subject) {
    const { host } = subject;
    const entry = entryNamed(subject, "tools");
    if (!entry || !isFields(entry.value) || !host?.loads || host.tools !== null) return [];
    const map = entry.value;
    if (!Object.values(map).every((isOn) => isOn === true)) return [];
    const unlisted = [
      ...(map.bash || host.denied.includes("Bash") ? [] : ["bash"]),
      ...(map.edit || map.write || host.denied.includes("Edit") ? [] : ["edit", "write"]),
    ];
    if (unlisted.length === 0) return [];
    return [
      {
        field: "tools",
        span: entry.keySpan,
        message: `This map turns nothing off, so OpenCode also grants ${listOf(unlisted)}.`,
        remedy: 'For an allowlist, write "*": deny under permission, and allow each tool below it.',
      },
    ];
  },
};
