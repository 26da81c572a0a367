import { COMMON_TOOLS } from "@/lib/agent/tools";
import type { ToolCodec } from "../dialect/dialect";
import { isRecord, type Json, stringOf } from "../json";
import { splitNames } from "./tool-list";

/** `tools` and `disallowedTools`, as Claude Code, Legion and Guild have them. */
export const claudeTools: ToolCodec = {
  keys: ["tools", "disallowedTools"],
  names: COMMON_TOOLS.map(({ name }) => name),
  why: "A tool's name cannot hold a space or a comma, and `*` means every tool.",
  saysMore: () => false,

  read(values) {
    const tools = values.get("tools");
    const denied = values.get("disallowedTools");
    const deny = isRecord(denied) ? switched(denied, true) : splitNames(denied);
    if (!isRecord(tools)) {
      const allow = splitNames(tools);
      return { allow: tools === undefined || allow.includes("*") ? null : allow, deny };
    }
    const on = switched(tools, true);
    const off = switched(tools, false);
    const onlyDenies = on.length === 0 && off.length > 0;
    return {
      allow: onlyDenies ? null : on,
      deny: onlyDenies ? [...new Set([...off, ...deny])] : deny,
    };
  },

  write({ allow, deny }, current) {
    const values = new Map<string, Json>();
    if (allow) values.set("tools", inStyleOf(current.get("tools"), allow));
    if (deny.length > 0) {
      const style = current.get("disallowedTools") ?? current.get("tools");
      values.set("disallowedTools", inStyleOf(style, deny));
    }
    return values;
  },
};

/** Another host's name for a tool, which Claude Code would ignore, or split at its space. */
export function isForeignTool(name: string): boolean {
  return !/^(?:[A-Z]|mcp__)[^\s(]*(?:\(|$)/.test(name);
}

function inStyleOf(old: Json | undefined, names: readonly string[]): Json {
  if (names.length === 0 || (typeof old === "object" && old !== null)) return [...names];
  return names.join(
    typeof old === "string" && /\w,\w/.test(old) && !old.includes(", ") ? "," : ", ",
  );
}

/** The names in a map that are on, or off. People who write one take OpenCode's lower case too. */
function switched(map: Record<string, Json>, on: boolean): string[] {
  const isOn = (value: Json) => !/^(?:false|no|off|deny|0)$/i.test(stringOf(value));
  return Object.entries(map)
    .filter(([, value]) => isOn(value) === on)
    .map(([key]) => COMMON_TOOLS.find(({ name }) => name.toLowerCase() === key)?.name ?? key);
}
