import type { ToolPolicy } from "@/lib/agent/tool-policy";
import { isRecord, type Json, type JsonRecord } from "../json";
import type { Values } from "../syntax/syntax";
import { atomsOf, grants, isSamePolicy } from "../translate/access";
import { parseTool } from "../translate/tool-list";
import { toHostTool } from "../translate/tool-table";
import { permissionKey, type Rules, readPermission, rulesOf } from "./read-permission";

const TAKES_PATTERNS = ["bash", "task"];

/** Keeps the file's own way of saying it, and every finer rule that the policy leaves room for. */
export function writePermission(policy: ToolPolicy, current: Values): Values {
  let rules = plainRules(policy);
  if (current.size === 0) return asPermission(rules);
  const wanted = readPermission(asPermission(rules));
  const agrees = (values: Values) => isSamePolicy(readPermission(values), wanted);

  const switches = current.get("tools");
  if (isRecord(switches) && !current.has("permission")) {
    const values = new Map([["tools", asSwitches(rules, switches)]]);
    if (agrees(values)) return values;
  }
  for (const [key, rule] of rulesOf(current)) {
    const candidate =
      key === "*" ? new Map([[key, rule], ...without(rules, key)]) : new Map(rules).set(key, rule);
    if (agrees(asPermission(candidate))) rules = candidate;
  }
  return asPermission(rules);
}

function plainRules(policy: ToolPolicy): Rules {
  // The last matching key wins, so the catch-all comes first and the denials last.
  const rules = new Map<string, Json>(policy.allow ? [["*", "deny"]] : []);
  const enter = (name: string, action: "allow" | "deny") => {
    const { tool, scope } = parseTool(name);
    for (const key of toHostTool("opencode", tool)) {
      const rule = rules.get(key) ?? (policy.allow ? "deny" : "allow");
      if (scope !== null && TAKES_PATTERNS.includes(key)) {
        const patterns = isRecord(rule) ? rule : { "*": rule };
        if (rule !== action) rules.set(key, { ...patterns, [scope.replace(/:\*$/, " *")]: action });
      } else {
        if (action === "deny") rules.delete(key);
        const isImplied = action === "deny" && policy.allow && !tool.startsWith("mcp__");
        if (!isImplied) rules.set(key, action);
      }
    }
  };
  for (const name of atomsOf(policy.allow ?? [])) if (grants(policy, name)) enter(name, "allow");
  for (const name of atomsOf(policy.deny)) enter(name, "deny");
  return rules;
}

function asPermission(rules: Rules): Values {
  return new Map(rules.size > 0 ? [["permission", Object.fromEntries(rules)]] : []);
}

function asSwitches(rules: Rules, old: JsonRecord): JsonRecord {
  const isOn = (key: string) => (rules.get(key) ?? rules.get("*")) !== "deny";
  const oldKeys = Object.keys(old).map(permissionKey);
  const isTranslated = (key: string) =>
    readPermission(asPermission(new Map([[key, "deny"]]))).deny.length > 0;
  const kept = Object.entries(old).map(([name, on]) => {
    const key = permissionKey(name);
    return [name, key === "*" || isTranslated(key) ? isOn(key) : on] as const;
  });
  const added = [...rules.keys()]
    .filter((key) => !oldKeys.includes(key))
    .map((key) => [key, isOn(key)] as const);
  return Object.fromEntries([...added.filter(([key]) => key === "*"), ...kept, ...added]);
}

function without(rules: Rules, key: string): [string, Json][] {
  return [...rules].filter(([other]) => other !== key);
}
