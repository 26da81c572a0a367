import { expect, it, onTestFinished, vi } from "vitest";
import { PRESETS } from "@/lib/models/endpoint";
import { scriptedModel } from "@/test/model-for-test";
import type { Script } from "@/test/scripted-model";
import { auditTrail, must, owner, refusal, studioForEachTest } from "@/test/studio";
import { db } from "../database/client";
import { requiresRealTest } from "../settings/read-policy";
import { setRealTestPolicy } from "../settings/set-real-test-policy";
import { readDefaultModel } from "./default-model";
import type { EndpointInput } from "./endpoint-input";
import { listModels } from "./list-models";
import { listOfferedModels } from "./list-offered-models";
import { removeModel } from "./remove-model";
import { saveModel } from "./save-model";
import { setDefaultModel } from "./set-default-model";
import { testModel } from "./test-model";

studioForEachTest();

const key = { value: "tide-table-0123456789" };
const at = (address: string, rest: Partial<EndpointInput> = {}): EndpointInput => ({
  provider: "compatible",
  address,
  modelId: "scripted",
  timeoutSeconds: 30,
  key: "none",
  ...rest,
});
const add = async (modelId: string, makeDefault = true) =>
  must(await saveModel(owner, { ...at("models.test", { modelId }), makeDefault }));

it("has one default at most, and puts none in a removed one's place", async () => {
  const [small, large] = [await add("small"), await add("large")];
  expect((await readDefaultModel(db()))?.label).toBe("compatible/large");
  must(await setDefaultModel(owner, small));
  expect(must(await listModels(owner, {})).models).toMatchObject([
    { ...large, isDefault: false },
    { ...small, isDefault: true },
  ]);
  must(await removeModel(owner, small));
  expect(await readDefaultModel(db())).toBeNull();
  expect(await setDefaultModel(owner, small)).toMatchObject(refusal("not_found"));
});

it("tells other members only which model is the default", async () => {
  await add("small");
  expect(must(await listModels({ ...owner, role: "editor" }, {}))).toMatchObject({
    models: [],
    defaultLabel: "compatible/small",
  });
});

it("requires a real-data test for as long as there is a default, and records both changes", async () => {
  const model = await add("small", false);
  expect(await requiresRealTest(db())).toBe(false);
  must(await setDefaultModel(owner, model));
  expect(await requiresRealTest(db())).toBe(true);
  must(await removeModel(owner, model));
  expect(await requiresRealTest(db())).toBe(false);
  const change = ["model.default-changed", "policy.real-test-changed"];
  expect(await auditTrail()).toEqual(["model.added", ...change, ...change, "model.removed"]);
});

it.each([
  ["always", true],
  ["never", false],
] as const)(
  "holds to an owner's choice of %s, with a model or without",
  async (policy, isRequired) => {
    must(await setRealTestPolicy(owner, { policy }));
    const model = await add("small");
    expect(await requiresRealTest(db())).toBe(isRequired);
    must(await removeModel(owner, model));
    expect(await requiresRealTest(db())).toBe(isRequired);
    expect((await auditTrail()).filter((action) => action.startsWith("policy"))).toHaveLength(1);
  },
);

it("sends a saved key to a new address only when asked to", async () => {
  const [first, second] = [await scriptedModel(() => "ready"), await scriptedModel(() => "ready")];
  const { id } = must(
    await saveModel(owner, at(first.address, { key: { value: ` Bearer ${key.value}\n` } })),
  );
  for (const perform of [saveModel, testModel, listOfferedModels]) {
    expect(await perform(owner, at(second.address, { id, key: "keep" }))).toMatchObject(
      refusal("conflict"),
    );
  }
  expect(second.requests).toEqual([]);
  must(await testModel(owner, at(`${first.address}/`, { id, key: "keep" })));
  must(await testModel(owner, at(second.address, { id, key: "move" })));
  expect([first.requests[0]?.key, second.requests[0]?.key]).toEqual([key.value, key.value]);
});

it.each<[string, Script, unknown]>([
  [
    "calls a tool",
    ({ tools, results }) =>
      tools.length > results.length ? { calls: [{ name: "get_time" }] } : "ready",
    "called",
  ],
  ["ignores tools", () => "ready", "ignored"],
  [
    "is served without tools",
    ({ tools }) =>
      tools.length > 0
        ? { status: 400, body: '{"error":"gemma does not support tools"}' }
        : "ready",
    expect.objectContaining({ message: expect.stringContaining("cannot call tools") }),
  ],
])("reports on a model that %s, and saves nothing", async (_, script, tools) => {
  const { address } = await scriptedModel(script);
  expect(must(await testModel(owner, at(address)))).toMatchObject({
    fault: null,
    answer: "ready",
    countsTokens: true,
    tools,
  });
  expect(await db().modelEndpoint.count()).toBe(0);
});

it("names a variable that is not set, and sends nothing", async () => {
  const { address, requests } = await scriptedModel(() => "ready");
  expect(
    must(await testModel(owner, at(address, { key: { env: "TIDES_KEY" } }))).fault,
  ).toMatchObject({ cause: "no-key", message: expect.stringContaining("`TIDES_KEY` is not set") });
  expect(requests).toEqual([]);
});

it("lists an endpoint's models, where it has a list", async () => {
  const { address } = await scriptedModel(() => "ready");
  expect(must(await listOfferedModels(owner, at(address)))).toEqual(["scripted", "scripted-mini"]);
  expect(await listOfferedModels(owner, at(`${address}/other`))).toMatchObject({
    error: { remedy: expect.stringContaining("type the model's id") },
  });
});

it.each([
  ["anthropic", "https://api.anthropic.com/v1/messages", "x-api-key"],
  ["openai", "https://api.openai.com/v1/chat/completions", "authorization"],
  ["openrouter", "https://openrouter.ai/api/v1/chat/completions", "authorization"],
  ["ollama", "http://127.0.0.1:11434/v1/chat/completions", "authorization"],
  ["llama.cpp", "http://127.0.0.1:8080/v1/chat/completions", "authorization"],
] as const)("addresses %s at %s", async (provider, url, header) => {
  const fetch = vi
    .spyOn(globalThis, "fetch")
    .mockImplementation(async () => new Response("", { status: 401 }));
  onTestFinished(() => fetch.mockRestore());
  must(await testModel(owner, at(PRESETS[provider].address, { provider, key })));
  await listOfferedModels(owner, at(PRESETS[provider].address, { provider, key }));
  const sent = fetch.mock.calls.map(([to, init]) => [
    String(to),
    new Headers(init?.headers).get(header),
  ]);
  const carried = expect.stringContaining(key.value);
  expect(sent).toEqual([
    [url, carried],
    [expect.stringContaining(`${PRESETS[provider].address}/models`), carried],
  ]);
});
