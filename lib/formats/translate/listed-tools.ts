import type { ToolPolicy } from "@/lib/agent/tool-policy";
import type { ToolCodec } from "../dialect/dialect";
import { isRecord, type Json, stringOf } from "../json";
import { atomsOf, INHERIT_ALL, isTouchedByDenial } from "./access";
import { parseTool, splitNames } from "./tool-list";
import { fromHostTool, hostToolNames, TOOL_TABLE, toHostTool } from "./tool-table";

/** Gemini CLI and Copilot have one list of what is granted, with no denials and no scopes. */
export function listedTools(host: "gemini" | "copilot", why: string): ToolCodec {
  const meaning = (name: string) => {
    const tools = fromHostTool(host, name);
    return tools.length > 0 ? tools : [name];
  };

  // Copilot ignores a name that it does not know, so its own many tools can pass through.
  const spell = (tool: string) => {
    const names = toHostTool(host, tool);
    return names.length === 0 && host === "copilot" && /^(?!mcp__)[a-z]/.test(tool)
      ? [tool]
      : names;
  };

  return {
    keys: ["tools"],
    names: hostToolNames(host),
    why,
    read(values) {
      const value = values.get("tools");
      const names = namesIn(value);
      if (value === undefined || names.includes("*")) return INHERIT_ALL;
      return { allow: [...new Set(names.flatMap(meaning))], deny: [] };
    },
    write(policy, current) {
      if (policy.allow === null && policy.deny.length === 0) return new Map();
      const wanted = wantedTools(policy);
      const isAllowed = (name: string) =>
        !meaning(name).some((tool) => isTouchedByDenial(policy, tool));
      const kept = namesIn(current.get("tools")).filter((name) =>
        meaning(name).every((tool) => wanted.includes(tool)),
      );
      const covered = new Set(kept.flatMap(meaning));
      const added = wanted
        .filter((tool) => !covered.has(tool))
        .flatMap(spell)
        .filter(isAllowed);
      const needed = added.filter(
        (name) => !added.includes(name.replace(/\/.*/, "")) || !name.includes("/"),
      );
      const names = [...new Set([...kept, ...needed])];
      const old = namesIn(current.get("tools"));
      const isUnchanged = old.length === names.length && old.every((name) => names.includes(name));
      if (isUnchanged && current.has("tools")) return current;
      const isString = host === "copilot" && typeof current.get("tools") === "string";
      return new Map<string, Json>([
        ["tools", isString && names.length > 0 ? names.join(", ") : names],
      ]);
    },
  };
}

/** A scoped grant becomes the whole tool, and a scoped denial withholds the whole tool. */
function wantedTools(policy: ToolPolicy): string[] {
  const names = policy.allow ?? TOOL_TABLE.map((row) => row.tool);
  const tools = new Set(atomsOf(names).map((name) => parseTool(name).tool));
  return [...tools].filter((tool) => !isTouchedByDenial(policy, tool));
}

function namesIn(value: Json | undefined): string[] {
  if (isRecord(value)) return Object.keys(value).filter((name) => value[name] !== false);
  // An item of a list is one name, even with a space in it.
  return Array.isArray(value)
    ? value.flatMap((item) => (item === null ? [] : [stringOf(item)]))
    : splitNames(value);
}
