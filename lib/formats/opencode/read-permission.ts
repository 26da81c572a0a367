import type { ToolPolicy } from "@/lib/agent/tool-policy";
import { isRecord, type Json, stringOf } from "../json";
import type { Values } from "../syntax/syntax";
import { WRITING_TOOLS } from "../translate/access";
import { splitNames } from "../translate/tool-list";
import { fromHostTool, hostToolNames } from "../translate/tool-table";

/** Permission keys in order, each with an action or a map of patterns. The last match wins. */
export type Rules = ReadonlyMap<string, Json>;

interface Outcome {
  action: string;
  /** The patterns that get another action. */
  exceptions: Map<string, string>;
}

const EVERYTHING = /^\*\*?(?:\/\*)?$/;
const EDIT_SWITCHES = ["write", "edit", "patch", "multiedit"];

/** The older `tools` map becomes permissions, which `permission` then overrides. */
export function rulesOf(values: Values): Rules {
  const rules = new Map<string, Json>();
  const tools = values.get("tools");
  if (isRecord(tools)) {
    for (const [name, on] of Object.entries(tools))
      rules.set(permissionKey(name), on === false ? "deny" : "allow");
  } else if (tools !== undefined && tools !== null) {
    // OpenCode refuses a list, but whoever wrote one meant only those tools.
    rules.set("*", "deny");
    for (const name of splitNames(tools)) rules.set(permissionKey(name.toLowerCase()), "allow");
  }
  const permission = values.get("permission");
  if (typeof permission === "string") rules.set("*", permission);
  if (isRecord(permission))
    for (const [key, rule] of Object.entries(permission)) rules.set(key, rule);
  return rules;
}

export function permissionKey(toolSwitch: string): string {
  return EDIT_SWITCHES.includes(toolSwitch) ? "edit" : toolSwitch;
}

export function readPermission(values: Values): ToolPolicy {
  const rules = rulesOf(values);
  const isAllowlist = outcomeOf(rules, "*").action === "deny";
  const allow: string[] = [];
  const deny: string[] = [];
  for (const key of new Set([...rules.keys(), ...hostToolNames("opencode")])) {
    const tools = fromHostTool("opencode", key);
    const { action, exceptions } = outcomeOf(rules, key);
    const patterns = [...exceptions].filter(
      ([, other]) => (other === "deny") !== (action === "deny"),
    );
    const scoped = scopedTools(
      key,
      patterns.map(([pattern]) => pattern),
    );
    if (action !== "deny") {
      allow.push(...tools);
      deny.push(...scoped);
    } else if (isAllowlist) {
      allow.push(...scoped);
      if (isUnderAllowedServer(rules, key)) deny.push(...tools);
    } else {
      deny.push(...(key === "edit" ? WRITING_TOOLS : tools));
    }
  }
  // `write: false, edit: true` leaves both on, but the author's wish is plain.
  const switches = values.get("tools");
  if (isRecord(switches) && switches.write === false) deny.push("Write");
  if (isRecord(switches) && switches.edit === false) deny.push("Edit");
  const denied = [...new Set(deny)].filter((name) => !isAllowlist || !WRITING_TOOLS.includes(name));
  return { allow: isAllowlist ? allow : null, deny: denied };
}

/** Whether the rules hold a granted tool back by asking first or by pattern. */
export function hasFinerLimits(rules: Rules): boolean {
  const guardsOutside = JSON.stringify(rules.get("external_directory") ?? "").includes("deny");
  return (
    guardsOutside ||
    [...rules.keys()].some((key) => {
      const { action, exceptions } = outcomeOf(rules, key);
      const actions = [action, ...exceptions.values()];
      return (
        key !== "doom_loop" &&
        key !== "external_directory" &&
        (actions.includes("ask") || new Set(actions).size > 1)
      );
    })
  );
}

function outcomeOf(rules: Rules, key: string): Outcome {
  let outcome: Outcome = { action: "allow", exceptions: new Map() };
  for (const [pattern, rule] of rules) {
    if (!matches(pattern, key)) continue;
    for (const [scope, action] of isRecord(rule) ? Object.entries(rule) : [["*", rule] as const]) {
      const said = action === false ? "deny" : stringOf(action);
      if (EVERYTHING.test(scope)) outcome = { action: said, exceptions: new Map() };
      else outcome.exceptions.set(scope, said);
    }
  }
  return outcome;
}

function matches(pattern: string, key: string): boolean {
  return pattern.endsWith("*") ? key.startsWith(pattern.slice(0, -1)) : pattern === key;
}

function isUnderAllowedServer(rules: Rules, key: string): boolean {
  const server = `${key.split("_", 1).join()}_*`;
  return server !== key && rules.has(server) && outcomeOf(rules, server).action !== "deny";
}

/** Only commands and agents have scopes in Muster's names. Patterns of paths stay OpenCode's. */
function scopedTools(key: string, patterns: readonly string[]): string[] {
  if (key === "bash") return patterns.map((pattern) => `Bash(${pattern.replace(/ \*$/, ":*")})`);
  return key === "task" && patterns.length > 0 ? [`Agent(${patterns.join(", ")})`] : [];
}
