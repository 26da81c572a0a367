import { isRecord, type Json, type JsonRecord } from "@/lib/formats/json";
import { FILE_NAMES, type Parts, settingsIn } from "@/lib/ship/gateway/parts";
import type { Gateway } from "./connect";
import { GatewayError } from "./gateway-error";
import { type AgentFile, getConfig, getFile, listAgents } from "./methods";

export interface GatewaySettings {
  /** Of the config, to patch it with. */
  hash: string;
  agents: ReadonlyMap<string, Parts>;
  /** Those whose models it can be expected to reach. */
  providers: string[];
}

/** The list lags behind the config, and the config may leave out `main`, so both are read. */
export async function readSettings(gateway: Gateway): Promise<GatewaySettings> {
  const [listed, { hash, config, valid }] = await Promise.all([
    listAgents(gateway),
    getConfig(gateway),
  ]);
  if (valid === false) {
    throw new GatewayError(
      "unreadable",
      "The gateway's config file is not valid, so its agents cannot be read.",
      "Run `openclaw config validate` on its machine, and mend what it finds.",
    );
  }
  const agents = new Map<string, Parts>(listed.map(({ id }) => [id, {}]));
  for (const [id, entry] of Object.entries(within(config, "agents", "entries"))) {
    if (isRecord(entry)) agents.set(id, settingsIn(entry));
  }
  return { hash, agents, providers: providersIn(config) };
}

export async function readFiles(
  gateway: Gateway,
  agentId: string,
): Promise<Map<string, AgentFile>> {
  const files = new Map<string, AgentFile>();
  await Promise.all(
    FILE_NAMES.map(async (name) => {
      const file = await getFile(gateway, agentId, name);
      if (file) files.set(name, file);
    }),
  );
  return files;
}

export function textsOf(files: ReadonlyMap<string, AgentFile>): Parts {
  return Object.fromEntries(FILE_NAMES.map((name) => [name, files.get(name)?.text ?? null]));
}

/** Null when there is no such agent. */
export async function readAgent(
  gateway: Gateway,
  { agents }: GatewaySettings,
  agentId: string,
): Promise<Parts | null> {
  const settings = agents.get(agentId);
  return settings ? { ...settings, ...textsOf(await readFiles(gateway, agentId)) } : null;
}

function providersIn(config: JsonRecord): string[] {
  const defaults = within(config, "agents", "defaults");
  const models = [
    defaults.model,
    ...Object.values(within(defaults, "model")).flat(),
    ...Object.keys(within(defaults, "models")),
  ];
  return [
    ...Object.keys(within(config, "models", "providers")),
    ...models.flatMap((model) => (typeof model === "string" ? model.split("/", 1) : [])),
  ];
}

function within(record: JsonRecord, ...keys: string[]): JsonRecord {
  return keys.reduce((outer: JsonRecord, key) => {
    const inner: Json | undefined = outer[key];
    return isRecord(inner) ? inner : {};
  }, record);
}
