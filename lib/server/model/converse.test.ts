import { describe, expect, it, vi } from "vitest";
import type { RunEvent } from "@/lib/behaviour/transcript";
import { scriptedModel } from "@/test/model-for-test";
import type { Script } from "@/test/scripted-model";
import { converse } from "./converse";
import type { RunTool } from "./run-tool";

const question = { system: "You read tide tables.", input: "When is high water?" };

function tool(
  id = "tide",
  call: RunTool["call"] = async (input) => ({ output: { asked: input }, isError: false }),
): RunTool {
  return { id, description: "Gives the tide.", inputSchema: {}, canned: false, call };
}

function calling(name: string, input: unknown): Script {
  return ({ results }) =>
    results.length > 0 ? `Told: ${results.join()}` : { calls: [{ name, input }] };
}

describe.each(["anthropic", "openai", "compatible"] as const)("with %s", (provider) => {
  it("streams an answer and counts its tokens", async () => {
    const text = "High water at Dover is at 09:41, or 潮汐 🌊 if you prefer.";
    const { model, requests } = await scriptedModel(() => text, { provider });
    const events: RunEvent[] = [];
    const run = await converse(model, { ...question, onEvent: (event) => events.push(event) });
    expect(run).toEqual({
      fault: null,
      transcript: {
        source: "model",
        model: `${provider}/scripted`,
        input: question.input,
        turns: [{ type: "text", text }],
        answer: text,
        tokens: { input: 20, output: 10 },
        ms: expect.any(Number),
      },
    });
    expect(events.map(({ type }) => type)).toEqual(["delta", "delta", "delta", "text"]);
    expect(requests).toMatchObject([question]);
  });

  it("calls tools in order, and answers with the last reply alone", async () => {
    const calls = [{ name: "tide", input: { port: "Dover" } }, { name: "tide" }];
    const { model } = await scriptedModel(
      ({ results }) => (results.length > 0 ? results.join() : { text: "Looking.", calls }),
      { provider },
    );
    const { transcript } = await converse(model, { ...question, tools: [tool()] });
    expect(transcript).toMatchObject({
      turns: [
        { type: "text", text: "Looking." },
        { type: "tool", tool: "tide", input: { port: "Dover" }, isError: false, canned: false },
        { type: "tool", tool: "tide", input: {} },
        { type: "text" },
      ],
      answer: '{"asked":{"port":"Dover"}},{"asked":{}}',
      tokens: { input: 40, output: 20 },
    });
  });

  it("offers an odd id under a name that the provider takes, and records the id", async () => {
    const id = `mcp__${"harbour.master".repeat(6)}__tide/today`;
    const { model, requests } = await scriptedModel(
      (request) => calling(request.tools[0] ?? "", {})(request),
      { provider },
    );
    const { transcript } = await converse(model, { ...question, tools: [tool(id)] });
    expect(requests[0]?.tools[0]).toMatch(/^[\w-]{1,52}__tide_today$/);
    expect(transcript.turns[0]).toMatchObject({ tool: id, isError: false });
  });

  it.each([
    [
      "a tool that does not exist",
      "wind speed",
      {},
      "no tool called wind speed. The tools are: tide",
    ],
    ["arguments that are not JSON", "tide", '{"port": Dover', "not a JSON object"],
    ["arguments that are a list", "tide", ["Dover"], "not a JSON object"],
  ])("shows a call with %s as the model's mistake, and goes on", async (_, name, input, words) => {
    const { model } = await scriptedModel(calling(name, input), { provider });
    const call = vi.fn();
    const { transcript, fault } = await converse(model, {
      ...question,
      tools: [tool("tide", call)],
    });
    expect(fault).toBeNull();
    expect(transcript.turns[0]).toMatchObject({ type: "tool", tool: name, input, isError: true });
    expect(transcript.answer).toContain(words);
    expect(call).not.toHaveBeenCalled();
  });

  it("estimates the tokens that the endpoint does not count", async () => {
    const { model } = await scriptedModel(() => ({ text: "x".repeat(40), usage: null }), {
      provider,
    });
    const { transcript } = await converse(model, question);
    expect(transcript).toMatchObject({ tokens: { output: 10 }, tokensAreEstimated: true });
    expect(transcript.tokens.input).toBeGreaterThan(10);
  });

  it("makes no call from a reply that was cut short", async () => {
    const { model } = await scriptedModel(() => ({ calls: [{ name: "tide" }], end: "truncated" }), {
      provider,
    });
    const call = vi.fn();
    const { fault } = await converse(model, { ...question, tools: [tool("tide", call)] });
    expect(fault?.cause).toBe("truncated");
    expect(call).not.toHaveBeenCalled();
  });

  it("keeps what was said when it is cancelled part-way", async () => {
    const { model } = await scriptedModel(() => ({ text: "High water", end: "stall" }), {
      provider,
    });
    const run = new AbortController();
    expect(
      await converse(model, { ...question, signal: run.signal, onEvent: () => run.abort() }),
    ).toMatchObject({
      fault: { cause: "cancelled" },
      transcript: { answer: "High water" },
    });
  });
});

it("gives OpenAI's reasoning models the settings that they take", async () => {
  const { model, requests } = await scriptedModel(() => "Soon.", { provider: "openai" });
  await converse({ ...model, modelId: "o3" }, { ...question, temperature: 0, maxOutputTokens: 50 });
  expect(requests[0]?.body.max_completion_tokens).toBe(50);
  expect(requests[0]?.body).not.toHaveProperty("temperature");
  expect(requests[0]?.body).not.toHaveProperty("max_tokens");
});

it("does without a temperature that the model refuses", async () => {
  const error = { type: "invalid_request_error", message: "Unsupported value: 'temperature'." };
  const { model } = await scriptedModel(({ body }) =>
    "temperature" in body ? { status: 400, error } : "Soon.",
  );
  expect(await converse(model, { ...question, temperature: 0 })).toMatchObject({
    fault: null,
    transcript: { answer: "Soon." },
  });
});

it("stops a model that calls tools for ever", async () => {
  const { model, requests } = await scriptedModel(() => ({ calls: [{ name: "tide" }] }));
  const { transcript, fault } = await converse(model, {
    ...question,
    tools: [tool()],
    maxSteps: 3,
  });
  expect(fault).toMatchObject({ area: "runtime", cause: "step-limit" });
  expect([requests.length, transcript.turns.length]).toEqual([3, 3]);
});

it("blames the test chain for a tool that cannot be reached", async () => {
  const { model } = await scriptedModel(calling("tide", {}));
  const tools = [tool("tide", () => Promise.reject(new Error("The server has gone.")))];
  expect((await converse(model, { ...question, tools })).fault).toMatchObject({
    area: "test-chain",
    cause: "tool-unavailable",
    message: "A tool could not be reached. It was `tide`. The server has gone.",
  });
});

it("is cancelled without waiting for a tool that never returns", async () => {
  const { model } = await scriptedModel(calling("tide", {}));
  const run = new AbortController();
  const tools = [tool("tide", () => new Promise(() => run.abort()))];
  expect((await converse(model, { ...question, tools, signal: run.signal })).fault?.cause).toBe(
    "cancelled",
  );
});

it("sends nothing once it is cancelled", async () => {
  const { model, requests } = await scriptedModel(() => "Soon.");
  expect((await converse(model, { ...question, signal: AbortSignal.abort() })).fault?.cause).toBe(
    "cancelled",
  );
  expect(requests).toEqual([]);
});

it("finishes although its listener throws", async () => {
  const { model } = await scriptedModel(() => "Soon.");
  const onEvent = (): never => {
    throw new Error("The page has closed.");
  };
  expect(await converse(model, { ...question, onEvent })).toMatchObject({
    fault: null,
    transcript: { answer: "Soon." },
  });
});
