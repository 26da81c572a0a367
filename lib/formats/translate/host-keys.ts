import type { Agent } from "@/lib/agent/agent";
import type { Dialect } from "../dialect/dialect";
import type { Loss } from "../format";
import { FORMAT_IDS, FORMAT_LABELS, type FormatId } from "../format-id";
import { isRecord, type Json } from "../json";
import { hasFinerLimits, rulesOf } from "../opencode/read-permission";
import { grantsSome } from "./access";

/** One setting that several hosts have, each under its own key. */
const SHARED_SETTINGS: readonly {
  keys: Partial<Record<FormatId, string>>;
  fits(value: Json): boolean;
}[] = [
  {
    keys: { claude: "maxTurns", opencode: "steps", gemini: "max_turns" },
    fits: (value) => Number.isInteger(value) && Number(value) > 0,
  },
  {
    keys: { opencode: "temperature", gemini: "temperature" },
    fits: (value) => typeof value === "number",
  },
  {
    keys: { claude: "effort", codex: "model_reasoning_effort" },
    fits: (value) => value === "low" || value === "medium" || value === "high",
  },
  {
    keys: { claude: "background", cursor: "is_background" },
    fits: (value) => typeof value === "boolean",
  },
];

/** Keys that only say "this is a subagent", as every definition on another host is. */
const GOES_WITHOUT_SAYING: ReadonlyMap<string, Json> = new Map([
  ["opencode.mode", "subagent"],
  ["gemini.kind", "local"],
]);

/** The keys of `agent.hosts` that a format can hold, and a loss for each of the others. */
export function carryHostKeys(
  agent: Agent,
  dialect: Dialect,
): { values: Map<string, Json>; losses: Loss[] } {
  const values = new Map<string, Json>(Object.entries(agent.hosts[dialect.id] ?? {}));
  const losses: Loss[] = [];
  const label = FORMAT_LABELS[dialect.id];
  const family = dialect.claudeKeys ? "claude" : dialect.id;

  for (const host of FORMAT_IDS.filter((id) => id !== dialect.id)) {
    for (const [key, value] of Object.entries(agent.hosts[host] ?? {})) {
      // A host's `tools` is only its spelling of the tool policy, which is judged apart.
      if (key === "tools" || GOES_WITHOUT_SAYING.get(`${host}.${key}`) === value) continue;
      if (host === "claude" && dialect.claudeKeys?.includes(key) && !values.has(key)) {
        values.set(key, value);
        continue;
      }
      const shared = SHARED_SETTINGS.find(({ keys, fits }) => keys[host] === key && fits(value));
      const twin = shared?.keys[family];
      if (twin && !values.has(twin)) {
        values.set(twin, value);
        const message = `\`${key}\` is written as ${label}'s \`${twin}\`.`;
        losses.push({ field: key, fate: "approximated", message, widens: false });
        continue;
      }
      losses.push(lostKey(agent, host, key, value, dialect.id));
    }
  }
  return { values, losses };
}

function lostKey(agent: Agent, host: FormatId, key: string, value: Json, to: FormatId): Loss {
  const label = FORMAT_LABELS[to];
  // Cursor's `readonly` is a read-only sandbox by another name.
  const limit =
    to === "cursor" && key === "sandbox_mode" ? null : limitSetBy(agent, host, key, value);
  const lost = `${label} has no place for ${FORMAT_LABELS[host]}'s \`${key}\`.`;
  if (limit) return { field: key, fate: "lost", message: `${lost} ${limit}`, widens: true };
  if (key === "model") {
    return {
      field: key,
      fate: "approximated",
      message: `${label} takes one model, not a list.`,
      widens: false,
    };
  }
  const isInPolicy = key === "permission" || (key === "sandbox_mode" && value === "read-only");
  return isInPolicy
    ? {
        field: key,
        fate: "approximated",
        message: `\`${key}\` is carried as the agent's tools.`,
        widens: false,
      }
    : { field: key, fate: "lost", message: lost, widens: false };
}

/** What the agent is free to do without this key, or null when the key held nothing back. */
export function limitSetBy(
  { tools }: Agent,
  host: FormatId,
  key: string,
  value: Json,
): string | null {
  switch (`${host}.${key}`) {
    case "claude.permissionMode":
      return value === "plan" || value === "dontAsk"
        ? `The agent is no longer held to \`${value}\`.`
        : null;
    case "claude.hooks":
      return isRecord(value) && "PreToolUse" in value
        ? "Its hooks no longer vet its tool calls."
        : null;
    case "claude.isolation":
      return "It works on the project itself, and not on a copy.";
    case "opencode.permission":
      return hasFinerLimits(rulesOf(new Map([[key, value]])))
        ? "What had to be approved, or was limited by a pattern, no longer is."
        : null;
    case "opencode.disable":
      return value === true ? "The agent is no longer switched off." : null;
    case "codex.sandbox_mode":
      return value === "read-only" && grantsSome(tools, "Bash")
        ? "Its shell commands can now change files."
        : null;
    case "codex.approval_policy":
      return value === "untrusted" ? "Its commands no longer have to be approved." : null;
    case "copilot.agents":
      return grantsSome(tools, "Agent") && ![value].flat().includes("*")
        ? "It can hand work to any agent."
        : null;
    default:
      return null;
  }
}
