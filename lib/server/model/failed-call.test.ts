import { describe, expect, it } from "vitest";
import { scriptedModel } from "@/test/model-for-test";
import type { ScriptedReply } from "@/test/scripted-model";
import { converse } from "./converse";

const question = { system: "You read tide tables.", input: "When is high water?" };
const overloaded = { type: "overloaded_error", message: "Overloaded" };
const page = {
  body: "<!doctype html><title>Router</title>",
  headers: { "content-type": "text/html" },
};

describe.each(["anthropic", "openai", "compatible"] as const)("with %s", (provider) => {
  it.each<[string, ScriptedReply, string, number]>([
    ["a 401", { status: 401 }, "configuration unauthorised", 1],
    ["a 403", { status: 403 }, "configuration refused", 1],
    ["a 429", { status: 429 }, "runtime rate-limited", 3],
    [
      "a 429 for want of credit",
      { status: 429, error: { type: "insufficient_quota", message: "No." } },
      "configuration out-of-quota",
      1,
    ],
    ["a 500", { status: 500 }, "runtime overloaded", 3],
    [
      "a 500 that says not to retry",
      { status: 500, headers: { "x-should-retry": "false" } },
      "runtime overloaded",
      1,
    ],
    ["a 529", { status: 529, error: overloaded }, "runtime overloaded", 3],
    ["a gateway's time-out page", { status: 504, ...page }, "runtime timeout", 3],
    ["a web page", { status: 200, ...page }, "configuration wrong-address", 1],
    [
      "a reply in one piece",
      { status: 200, body: '{"choices":[{}]}' },
      "configuration wrong-address",
      1,
    ],
    [
      "an error with status 200",
      { status: 200, body: '{"error":{"code":402,"message":"No."}}' },
      "configuration out-of-quota",
      1,
    ],
    ["events that are not JSON", { status: 200, body: "data: hello\n\n" }, "runtime bad-reply", 1],
    [
      "an error that opens the stream",
      { error: { type: "permission_error", message: "No." } },
      "configuration refused",
      1,
    ],
  ])("names %s", async (_, reply, named, tries) => {
    const { model, requests } = await scriptedModel(() => reply, { provider });
    const { fault, transcript } = await converse(model, question);
    expect(`${fault?.area} ${fault?.cause}`).toBe(named);
    expect(requests).toHaveLength(tries);
    expect(transcript.tokens).toEqual({ input: 0, output: 0 });
  });

  it.each([
    [{ end: "cut" }, "cut-stream"],
    [{ end: "unfinished" }, "cut-stream"],
    [{ end: "truncated" }, "truncated"],
    [{ end: "declined" }, "declined"],
    [{ error: overloaded }, "overloaded"],
  ] as const)("keeps the text before %j, and does not repeat it", async (ending, cause) => {
    const { model, requests } = await scriptedModel(() => ({ text: "High water", ...ending }), {
      provider,
    });
    expect(await converse(model, question)).toMatchObject({
      fault: { area: "runtime", cause },
      transcript: { answer: "High water", turns: [{ text: "High water" }] },
    });
    expect(requests).toHaveLength(1);
  });

  it("asks again after an overload inside a stream that has said nothing", async () => {
    const replies: ScriptedReply[] = [{ error: overloaded }];
    const { model } = await scriptedModel(() => replies.shift() ?? "At 09:41.", { provider });
    expect(await converse(model, question)).toMatchObject({
      fault: null,
      transcript: { answer: "At 09:41." },
    });
  });

  it("tells a model that never begins from one that falls silent", async () => {
    const silent = await scriptedModel(() => ({ hang: true }), { provider, timeoutSeconds: 0.05 });
    const stalling = await scriptedModel(() => ({ text: "High", end: "stall" }), {
      provider,
      timeoutSeconds: 1.5,
    });
    const runs = await Promise.all(
      [silent, stalling].map(({ model }) => converse(model, question)),
    );
    expect(runs).toMatchObject([
      { fault: { cause: "timeout", message: expect.stringContaining("did not begin") } },
      {
        fault: { cause: "timeout", message: expect.stringContaining("part-way") },
        transcript: { answer: "High" },
      },
    ]);
  });
});

it.each([
  ["seconds", { "retry-after": "600" }],
  ["milliseconds", { "retry-after-ms": "600000" }],
  ["a date", { "retry-after": new Date(Date.now() + 3_600_000).toUTCString() }],
])("does not sit out a long wait given as %s, and says how long it is", async (_, headers) => {
  const { model, requests } = await scriptedModel(() => ({ status: 429, headers }));
  expect((await converse(model, question)).fault?.message).toMatch(
    /asks for a wait of \d\d minutes/,
  );
  expect(requests).toHaveLength(1);
});

it("waits as long as it is told, and can be cancelled meanwhile", async () => {
  const { model, requests } = await scriptedModel(() => ({
    status: 429,
    headers: { "retry-after": "50" },
  }));
  const { fault } = await converse(model, { ...question, signal: AbortSignal.timeout(1000) });
  expect(fault?.cause).toBe("cancelled");
  expect(requests.length).toBeLessThan(2);
});

it("names a wrong path, and a server that has stopped", async () => {
  const { model, close } = await scriptedModel(() => "Soon.");
  const lost = await converse({ ...model, address: `${model.address}/api` }, question);
  expect(lost.fault).toMatchObject({
    cause: "wrong-address",
    message: expect.stringContaining("404"),
  });
  await close();
  expect((await converse(model, question)).fault).toMatchObject({
    cause: "unreachable",
    message: expect.stringContaining("ECONNREFUSED"),
  });
});

it("names `https` to a server that speaks `http`", async () => {
  const { model } = await scriptedModel(() => "Soon.");
  const { fault } = await converse(
    { ...model, address: model.address.replace("http", "https") },
    question,
  );
  expect(fault?.message).toContain("No secure connection");
});

it("sends nothing to where an endpoint redirects", async () => {
  const other = await scriptedModel(() => "Soon.");
  const { model } = await scriptedModel(() => ({
    status: 307,
    headers: { location: `${other.address}/chat/completions` },
  }));
  expect((await converse(model, question)).fault?.cause).toBe("wrong-address");
  expect(other.requests).toEqual([]);
});
