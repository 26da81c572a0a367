import { z } from "zod";
import { isRecord, type JsonRecord } from "@/lib/formats/json";
import { setKey } from "@/lib/rules/fixes";
import { entryNamed } from "@/lib/rules/locate";
import type { Rule } from "@/lib/rules/rule";
import { listOf, quote } from "@/lib/rules/wording";

export const opencodePermissionOrder: Rule = {
  id: "opencode-permission-order",
  severity: "warning",
  title: 'In OpenCode\'s `permission`, `"*"` comes first',
  why: 'The last matching rule wins, so `"*"` overrides every rule above it. It is an error when that leaves the agent with no tools.',
  fixable: true,
  judges: "file",
  check(subject) {
    const entry = entryNamed(subject, "permission");
    const permission = z.json().safeParse(entry?.value).data;
    if (!entry || !isRecord(permission)) return [];
    const maps = [permission, ...Object.values(permission).filter(isRecord)];
    const overridden = maps.flatMap(overriddenIn);
    if (overridden.length === 0) return [];
    const hasNoTools = subject.host?.loads === true && subject.host.tools?.length === 0;
    return [
      {
        field: "tools",
        span: entry.keySpan,
        severity: hasNoTools ? "error" : "warning",
        message: `"*" comes after ${listOf(overridden.map(quote))} and overrides what stands before it${hasNoTools ? ", so OpenCode grants the agent no tools" : ""}.`,
        remedy: 'Move "*" to the top of its map.',
        // The agent may gain access, even if it is what the author intended.
        fix: setKey(subject, 'Move "*" to the top', "permission", wildcardFirst(permission), false),
      },
    ];
  },
};

function overriddenIn(map: JsonRecord): string[] {
  const keys = Object.keys(map);
  return keys.slice(0, Math.max(0, keys.indexOf("*"))).filter((key) => map[key] !== map["*"]);
}

function wildcardFirst(map: JsonRecord): JsonRecord {
  return Object.fromEntries(
    Object.entries(map)
      .sort(([a], [b]) => Number(b === "*") - Number(a === "*"))
      .map(([key, rule]) => [key, isRecord(rule) ? wildcardFirst(rule) : rule]),
  );
}
