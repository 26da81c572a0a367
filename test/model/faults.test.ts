import { describe, expect, inject, it, onTestFinished } from "vitest";
import { db } from "@/lib/server/database/client";
import { converse } from "@/lib/server/model/converse";
import { readDefaultModel } from "@/lib/server/model/default-model";
import type { EndpointInput } from "@/lib/server/model/endpoint-input";
import { saveModel } from "@/lib/server/model/save-model";
import { testModel } from "@/lib/server/model/test-model";
import { publishVersion } from "@/lib/server/release/publish-version";
import { getTranscript } from "@/lib/server/test/get-transcript";
import { addAgentWith, addValuer, evaluate, expecting, slug } from "../behaviour";
import { must, owner, refusal, studioForEachTest } from "../studio";
import type { Llama } from "./install-model";
import { startLlama } from "./llama-server";
import { tell } from "./tell";

const KEY = "the-key-of-this-test-server";
const ESSAY = "Write a long essay on the tides.";
const llama = inject("llama");

studioForEachTest();

// Only a server of the tests' own may be starved and stopped.
describe.skipIf(!llama)("llama.cpp's faults", () => {
  async function serve(
    { context = 256, longestReply = 8, slots = 1 } = {},
    change: Partial<Llama> = {},
  ) {
    if (!llama) throw new Error("There is no server to start.");
    const served = await startLlama(
      { ...llama, ...change },
      { context, longestReply, slots, key: KEY },
    );
    onTestFinished(served.stop);
    return served;
  }

  /** The fault of an official test whose one case any answer would pass. */
  async function faultOf(endpoint: EndpointInput, input = ESSAY) {
    must(await saveModel(owner, { ...endpoint, makeDefault: true }));
    await addAgentWith({ id: "any", input, assertions: [{ kind: "not_contains", text: "§§" }] });
    const { run, verdict } = await evaluate();
    const report = must(await getTranscript(owner, { slug, run, caseId: "any" }));
    tell(report);
    expect([verdict, report.record.passed]).toEqual([null, null]);
    expect(await publishVersion(owner, { slug })).toMatchObject(refusal("not_passed"));
    expect(JSON.stringify(report)).not.toContain(KEY);
    return { ...report.record.fault, transcript: report.transcript };
  }

  it.each([
    ["a wrong key", { value: "a-key-of-another-server" }, /did not accept the key/],
    ["a missing key", "none", /wants a key/],
  ] as const)("names %s", async (_, key, words) => {
    const { cause, message } = await faultOf({ ...(await serve()).endpoint, key });
    expect([cause, message]).toEqual(["unauthorised", expect.stringMatching(words)]);
  });

  it("names a path that the server does not have", async () => {
    const { endpoint } = await serve();
    const address = endpoint.address.replace("/v1", "/api/v2");
    expect(await faultOf({ ...endpoint, address })).toMatchObject({ cause: "wrong-address" });
  });

  it("names an input that overflows the context", async () => {
    const fault = await faultOf((await serve()).endpoint, "High water is at noon. ".repeat(100));
    expect(fault).toMatchObject({ cause: "context-overflow" });
  });

  it("names a reply cut short at the server's limit, and keeps it", async () => {
    expect(await faultOf((await serve()).endpoint)).toMatchObject({
      cause: "truncated",
      transcript: { answer: expect.stringMatching(/\S/), tokens: { output: 8 } },
    });
  });

  it("names a reply that fills the context", async () => {
    const { endpoint } = await serve({ longestReply: 400 });
    const fault = await faultOf(endpoint, `${"High water is at noon. ".repeat(28)}${ESSAY}`);
    expect(fault).toMatchObject({ cause: "truncated" });
  });

  it("names cases that each fit the context, and together do not", async () => {
    const { endpoint } = await serve({ longestReply: 40, slots: 2 });
    must(await saveModel(owner, { ...endpoint, makeDefault: true }));
    const cases = ["High", "Low"].map((id) => ({
      ...expecting(id),
      input: `${id} water is at noon. `.repeat(18) + ESSAY,
    }));
    await addAgentWith(...cases);
    const { verdict, said } = await evaluate();
    console.log(said);
    expect([verdict, said]).toEqual([null, expect.stringContaining("shares among the requests")]);
  });

  it("names a server that dies mid-answer, and then one that is not there", async () => {
    const { endpoint, stop } = await serve({ longestReply: 200 });
    must(await saveModel(owner, { ...endpoint, makeDefault: true }));
    const model = await readDefaultModel(db());
    const ran = model && (await converse(model, { system: "", input: ESSAY, onEvent: stop }));
    if (ran) tell(ran);
    expect(ran).toMatchObject({
      fault: { cause: "cut-stream" },
      transcript: { answer: expect.stringMatching(/\S/), tokensAreEstimated: true },
    });
    expect(await faultOf(endpoint)).toMatchObject({ cause: "unreachable" });
  });

  it.skipIf(!llama?.template)("does not blame an agent for tools that the server hid", async () => {
    const { endpoint } = await serve({ context: 1024, longestReply: 60 }, { template: null });
    must(await saveModel(owner, { ...endpoint, provider: "compatible", makeDefault: true }));
    await addValuer();
    const { verdict, said } = await evaluate();
    console.log(said);
    expect([verdict, said]).toEqual([null, expect.stringContaining("never shown its tools")]);
  });

  it("speaks Anthropic's format too", async () => {
    const { endpoint } = await serve({ context: 1024, longestReply: 80 });
    const report = must(await testModel(owner, { ...endpoint, provider: "anthropic" }));
    console.log(report);
    expect(report).toMatchObject({ fault: null, countsTokens: true });
  });
});
