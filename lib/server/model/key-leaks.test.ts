import fs from "node:fs";
import path from "node:path";
import { inspect } from "node:util";
import { afterEach, describe, expect, it, vi } from "vitest";
import { scriptedModel } from "@/test/model-for-test";
import type { ScriptedReply } from "@/test/scripted-model";
import {
  addAgents,
  MIGRATIONS,
  must,
  owner,
  refusal,
  scratchFolder,
  studioForEachTest,
} from "@/test/studio";
import { exportAuditLog } from "../activity/export-audit-log";
import { db } from "../database/client";
import { databaseFile } from "../database/location";
import { migrate } from "../database/migrate";
import { exportDesigns } from "../export/export-designs";
import { converse } from "./converse";
import { readDefaultModel } from "./default-model";
import type { EndpointInput } from "./endpoint-input";
import { listModels } from "./list-models";
import type { RunTool } from "./run-tool";
import { saveModel } from "./save-model";
import { testModel } from "./test-model";

studioForEachTest();
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

const KEY = "neap-Vq7/Lm2+Xw9Rt4Bz8Kd3Hn6";
/** Each part by itself, so that a key which is cut or encoded is found too. */
const TRACE = /Vq7|Lm2|Xw9R|3Hn6/;
const settings = {
  provider: "compatible",
  modelId: "scripted",
  timeoutSeconds: 30,
  key: { value: KEY },
} as const;

const whole = (value: unknown): string =>
  inspect(value, { depth: null, showHidden: true, maxStringLength: null });
const complaint = (message: string) => ({ type: "error", message });

const ECHOES: ScriptedReply[] = [
  { status: 401, error: complaint(`Incorrect API key provided: ${KEY}.`) },
  {
    status: 401,
    error: complaint(`Incorrect API key provided: ${KEY.slice(0, 8)}*****${KEY.slice(-4)}.`),
  },
  { status: 401, error: complaint(`Received API Key = sk-...${KEY.slice(-4)}`) },
  { status: 403, error: complaint(`${"No. ".repeat(70)}${KEY}`) },
  { status: 404, body: `Cannot POST /v1?key=${encodeURIComponent(KEY)}` },
  { status: 400, error: complaint(`Token ${KEY.slice(0, 20)} is too short`) },
  { status: 200, body: `data: ${KEY}\n\n` },
  { text: "Your key", error: complaint(KEY) },
  `The key that you sent is, in two pieces, ${KEY}`,
  { calls: [{ name: KEY, input: { [KEY]: KEY } }, { name: "echo" }] },
];
const echo: RunTool = {
  id: "echo",
  description: "",
  inputSchema: {},
  canned: false,
  call: async () => ({ output: [KEY], isError: false }),
};

describe.each([
  ["anthropic", { value: KEY }],
  ["openai", { env: "TIDES_KEY" }],
  ["compatible", { value: KEY }],
] as const)("with %s", (provider, key) => {
  it("shows the key nowhere, however the provider echoes it", async () => {
    vi.stubEnv("TIDES_KEY", KEY);
    const logs = [
      ...(["log", "info", "warn", "error", "debug"] as const).map((level) =>
        vi.spyOn(console, level),
      ),
      vi.spyOn(process, "emitWarning"),
    ];
    const scripted = await scriptedModel(() => "ready");
    const input = { ...settings, provider, key, address: scripted.address };
    const seen: unknown[] = [await saveModel(owner, { ...input, makeDefault: true })];
    const model = await readDefaultModel(db());
    if (!model) throw new Error("The model was not saved.");
    for (const reply of ECHOES) {
      scripted.script = () => reply;
      const onEvent = (event: unknown): number => seen.push(event);
      seen.push(
        await converse(model, {
          system: "",
          input: KEY,
          tools: [echo],
          maxSteps: 1,
          temperature: 9,
          onEvent,
        }),
      );
      seen.push(must(await testModel(owner, input)));
    }
    seen.push(model, must(await listModels(owner, {})));
    expect(scripted.requests[0]?.key).toBe(KEY);
    expect(whole(seen)).toContain("Incorrect API key provided: [hidden]");
    expect(whole(seen)).not.toMatch(TRACE);
    expect(logs.flatMap((log): unknown[] => log.mock.calls)).toEqual([]);
  });
});

it("keeps the key out of the database, its log, a backup and the exports", async () => {
  await addAgents("tides");
  const { id } = must(await saveModel(owner, { ...settings, address: "models.test" }));
  must(await saveModel(owner, { ...settings, id, address: "other.test", makeDefault: true }));
  const later = scratchFolder();
  fs.cpSync(MIGRATIONS, later, { recursive: true });
  fs.mkdirSync(path.join(later, "9999_later"));
  fs.writeFileSync(path.join(later, "9999_later/migration.sql"), "CREATE TABLE Later (id TEXT);");
  must(migrate(databaseFile(), later));

  const folder = path.dirname(databaseFile());
  const files = fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile());
  expect(files).toEqual(
    expect.arrayContaining([
      "muster.db",
      "muster.db-wal",
      expect.stringMatching(/^backups.before-9999/),
    ]),
  );
  expect(
    files.filter((name) => fs.readFileSync(path.join(folder, name)).includes(KEY.slice(-12))),
  ).toEqual([]);

  let log = "";
  for await (const chunk of must(await exportAuditLog(owner, { format: "csv" })).chunks)
    log += chunk;
  expect(log).toContain("model.changed");
  const designs = must(await exportDesigns(owner, { edition: "draft", to: "claude" }));
  expect(log + whole(designs)).not.toContain(KEY.slice(-12));
});

it.each<[string, Partial<EndpointInput>]>([
  ["the address's query", { address: `https://models.test/v1?key=${KEY}` }],
  ["the address's password", { address: `https://me:${encodeURIComponent(KEY)}@models.test/v1` }],
  ["the address's path", { address: `https://models.test/${KEY}/v1` }],
  ["the model's id", { modelId: KEY }],
  ["the variable's name", { key: { env: KEY } }],
  ["two lines", { key: { value: `${KEY}\n${KEY}` } }],
])("refuses a key in %s, without quoting it", async (_, slip) => {
  const result = await saveModel(owner, { ...settings, address: "models.test", ...slip });
  expect(result).toMatchObject(refusal("invalid"));
  expect(whole(result)).not.toMatch(TRACE);
});

it.each(["anthropic", "openai"] as const)(
  "never lets the SDK send its own %s key from the environment",
  async (provider) => {
    vi.stubEnv(`${provider.toUpperCase()}_API_KEY`, KEY);
    const { model, requests } = await scriptedModel(() => "ready", { provider });
    await converse(model, { system: "", input: "Ready?" });
    expect(requests).toMatchObject([{ key: null }]);
  },
);
