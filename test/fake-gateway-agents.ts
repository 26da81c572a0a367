import { isRecord, type JsonRecord } from "@/lib/formats/json";
import { sha256 } from "@/lib/server/sha256";

const ACCEPTED = ["AGENTS.md", "SOUL.md", "IDENTITY.md", "USER.md", "MEMORY.md"];

export class Refused extends Error {
  constructor(
    message: string,
    readonly more: JsonRecord = {},
  ) {
    super(message);
  }
}

export interface FakeAgents {
  /** The config's `agents.entries`. */
  entries: Record<string, JsonRecord>;
  /** By `<agent id>/<name>`. They outlive their agent. */
  files: Map<string, { text: string; changedAt: number }>;
  textOf(path: string): string | undefined;
  /** As a person would have, an hour ago. */
  write(path: string, text: string): void;
  answer(method: string, params: JsonRecord): JsonRecord;
}

export function fakeAgents(): FakeAgents {
  const entries: FakeAgents["entries"] = { main: {} };
  const files: FakeAgents["files"] = new Map();
  const textOf = (path: string) => files.get(path)?.text;
  const put = (path: string, text: string) => files.set(path, { text, changedAt: Date.now() });
  const configHash = () => sha256(JSON.stringify(entries));
  let unloaded: string | null = null;

  /** The newest agent is unknown the first time that it is asked for. */
  function entryOf({ agentId }: JsonRecord): JsonRecord {
    const entry = agentId === unloaded ? undefined : entries[String(agentId)];
    if (agentId === unloaded) unloaded = null;
    if (!entry) throw new Refused(`agent "${agentId}" not found`);
    return entry;
  }
  function pathOf(params: JsonRecord): string {
    entryOf(params);
    if (!ACCEPTED.includes(String(params.name)))
      throw new Refused(`unsupported file "${params.name}"`);
    return `${params.agentId}/${params.name}`;
  }

  const methods: Record<string, (params: JsonRecord) => JsonRecord | undefined> = {
    "agents.list": () => ({ agents: Object.keys(entries).map((id) => ({ id })) }),
    "agents.create"({ name = "" }) {
      const agentId = String(name)
        .toLowerCase()
        .replace(/[^a-z\d_-]+/g, "-")
        .replace(/^-+|-+$/g, "")
        .slice(0, 64);
      if (entries[agentId]) throw new Refused(`agent "${agentId}" already exists`);
      entries[agentId] = { name, identity: { name }, workspace: `/workspace-${agentId}` };
      for (const file of ACCEPTED) {
        if (!files.has(`${agentId}/${file}`))
          put(`${agentId}/${file}`, `# ${file}\n\n- **Name:**\n`);
      }
      unloaded = agentId;
      return { agentId };
    },
    "agents.update"(params) {
      const { agentId, name = "" } = params;
      merge(entryOf(params), { name, identity: { name } }, "", []);
      const path = `${agentId}/IDENTITY.md`;
      put(path, (textOf(path) ?? "").replace(/^- \**Name:.*/m, `- Name: ${name}`));
    },
    "agents.delete"(params) {
      const { agentId, deleteFiles } = params;
      entryOf(params);
      delete entries[String(agentId)];
      if (deleteFiles !== false) for (const file of ACCEPTED) files.delete(`${agentId}/${file}`);
      for (const { subagents } of Object.values(entries)) {
        if (!isRecord(subagents) || !Array.isArray(subagents.allowAgents)) continue;
        subagents.allowAgents = subagents.allowAgents.filter((id) => id !== agentId);
      }
    },
    "agents.files.get"(params) {
      const file = files.get(pathOf(params));
      const found = file && {
        content: file.text,
        hash: sha256(file.text),
        updatedAtMs: file.changedAt,
      };
      return { file: { missing: !file, ...found } };
    },
    "agents.files.set"(params) {
      const path = pathOf(params);
      const { expectedHash, content } = params;
      if (expectedHash && expectedHash !== sha256(textOf(path) ?? ""))
        throw new Refused("file changed");
      put(path, String(content));
    },
    "config.get": () => ({
      hash: configHash(),
      config: { agents: { entries, defaults: { model: { primary: "mock/m1" } } } },
    }),
    "config.patch"({ baseHash, raw, replacePaths = [] }) {
      if (baseHash !== configHash())
        throw new Refused("config changed since last load; re-run config.get and retry");
      const patch = JSON.parse(String(raw)).agents.entries;
      for (const target of [structuredClone(entries), entries]) {
        merge(target, patch, "agents.entries.", [replacePaths].flat());
      }
    },
  };

  return {
    entries,
    files,
    textOf,
    write: (path, text) => void files.set(path, { text, changedAt: Date.now() - 3_600_000 }),
    answer(method, params) {
      const answer = methods[method];
      if (!answer) throw new Refused(`unknown method: ${method}`);
      return answer(params) ?? { ok: true };
    },
  };
}

function merge(target: JsonRecord, patch: JsonRecord, at: string, replaced: unknown[]): void {
  for (const [key, value] of Object.entries(patch)) {
    const old = target[key];
    const shrinks = Array.isArray(old) && old.some((item) => ![value].flat().includes(item));
    if (shrinks && !replaced.includes(at + key))
      throw new Refused(`would remove entries from ${at}${key}`);
    if (value === null) delete target[key];
    else if (isRecord(value)) {
      target[key] = isRecord(old) ? old : {};
      merge(target[key], value, `${at}${key}.`, replaced);
    } else target[key] = value;
  }
}
