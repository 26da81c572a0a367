import { dequal } from "dequal";
import { isRecord, type Json, type JsonRecord } from "@/lib/formats/json";
import { redactSecrets } from "@/lib/rules/secrets";
import { code } from "@/lib/rules/wording";
import { flatten } from "@/lib/team/dry-run/flat-data";
import { type Consequence, consequence } from "./consequence";

type HostKeys = Partial<Record<string, JsonRecord>>;

/** The values of a key, from the most guarded to the least. Null is the key left out. */
const SCALES = new Map<string, readonly Json[]>([
  ["permissionMode", ["plan", "dontAsk", null, "acceptEdits", "auto", "bypassPermissions"]],
  ["sandbox_mode", ["read-only", null, "workspace-write", "danger-full-access"]],
  ["approval_policy", ["untrusted", null, "on-failure", "never"]],
  ["web_search", ["disabled", null, "live"]],
]);
const UNGUARDED: readonly Json[] = ["bypassPermissions", "danger-full-access", "never"];

/** Keys through which an agent reaches further than its list of tools says. */
const REACHING = new Map([
  ["hooks", "Hooks run commands without asking."],
  ["mcpServers", "An MCP server brings tools of its own."],
  ["mcp_servers", "An MCP server brings tools of its own."],
  ["mcp-servers", "An MCP server brings tools of its own."],
]);

/** The keys that only one host knows. Of a first version, only those that widen are told. */
export function hostKeyChanges(before: HostKeys | null, after: HostKeys): Consequence[] {
  const [was, now] = [keysOf(before ?? {}), keysOf(after)];
  const lines = [...new Set([...now.keys(), ...was.keys()])].flatMap((key) => {
    const [from = null, to = null] = [was.get(key), now.get(key)];
    return dequal(from, to) ? [] : keyChange(key, from, to);
  });
  return before ? lines : lines.filter(({ tone }) => tone === "bad" || tone === "warn");
}

function keysOf(hosts: HostKeys): Map<string, Json> {
  return new Map(Object.values(hosts).flatMap((keys) => Object.entries(keys ?? {})));
}

function keyChange(key: string, from: Json, to: Json): Consequence {
  const isNested = [from, to].some((value) => value !== null && typeof value === "object");
  const verb = from === null ? "Adds" : to === null ? "Drops" : "Changes";
  const text = isNested ? `${verb} ${code(key)}` : `${code(key)} is now ${show(key, to)}`;
  const detail = isNested ? leafChanges(key, from, to) : [`It was ${show(key, from)}.`];

  if (key === "permission" && skipsQuestion(from, to)) {
    return consequence("access", "warn", "Does more without asking", detail);
  }
  const reach = REACHING.get(key);
  if (reach && to !== null) return consequence("access", "warn", text, [reach, ...detail]);
  const loosening = rankOf(key, to) - rankOf(key, from);
  if (loosening < 0) return consequence("access", "good", text, detail);
  if (loosening === 0) return consequence("structure", "neutral", text, detail);
  const tone = UNGUARDED.includes(to) ? "bad" : "warn";
  return consequence("access", tone, text, [`It was ${show(key, from)}, which allows less.`]);
}

/** In OpenCode's `permission`, what is left out is allowed. */
function skipsQuestion(from: Json, to: Json): boolean {
  const now = leavesOf("", to);
  return [...leavesOf("", from)].some(
    ([path, value]) => value === "ask" && (now.get(path) ?? "allow") === "allow",
  );
}

function leavesOf(key: string, value: Json): Map<string, Json> {
  return new Map(isRecord(value) ? flatten(value, `${key}.`) : [[key, value]]);
}

/** A value that the scale does not list, such as `default`, ranks as the key left out. */
function rankOf(key: string, value: Json): number {
  const scale = SCALES.get(key) ?? [];
  return scale.indexOf(scale.includes(value) ? value : null);
}

function leafChanges(key: string, from: Json, to: Json): string[] {
  const [was, now] = [leavesOf(key, from), leavesOf(key, to)];
  return [...new Set([...now.keys(), ...was.keys()])].flatMap((path) => {
    const [old = null, value = null] = [was.get(path), now.get(path)];
    if (dequal(old, value)) return [];
    return `${code(path)} is ${show(path, value)}${old === null ? "" : `, and was ${show(path, old)}`}.`;
  });
}

/** Some secrets are known only by the key that holds them. */
function show(key: string, value: Json): string {
  if (value === null) return "not set";
  const text = typeof value === "string" ? value : JSON.stringify(value);
  const entry = `${key}: ${text}`;
  return redactSecrets(entry) === entry ? code(text) : "a secret";
}
