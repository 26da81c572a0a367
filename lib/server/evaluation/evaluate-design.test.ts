import { describe, expect, it } from "vitest";
import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { STARTERS } from "@/lib/catalog/formula/starters";
import type { Address } from "@/lib/catalog/mcp-server";
import {
  addAgentWith,
  addValuer,
  changeAgent,
  DCF,
  evaluate,
  expecting,
  honestValuer,
  slug,
} from "@/test/behaviour";
import { HARBOUR_COMMAND, serveMcp } from "@/test/mcp-server";
import { scriptedDefault } from "@/test/model-for-test";
import type { ScriptedReply } from "@/test/scripted-model";
import { headingOf, must, owner, refusal, studioForEachTest } from "@/test/studio";
import { saveFormula } from "../catalog/save-formula";
import { saveServer } from "../catalog/save-server";
import { db } from "../database/client";
import { publishVersion } from "../release/publish-version";
import { REAL_TEST_KEY } from "../settings/read-policy";
import { getTestRun } from "../test/get-test-run";
import { getTranscript } from "../test/get-transcript";

studioForEachTest();
const publish = () => publishVersion(owner, { slug });
const requireRealTest = (is: boolean) =>
  db().setting.create({ data: { key: REAL_TEST_KEY, value: is ? "always" : "never" } });

const tool = "mcp__harbour__berth_fee";

async function addHarbourAgent(address: Address, ...more: BehaviourCase[]): Promise<void> {
  must(await saveServer(owner, { name: "harbour", address, secrets: [], dataSource: "" }));
  await addAgentWith(expecting("Dover", "90"), ...more);
  await changeAgent({
    tools: { allow: [tool], deny: [] },
    bindings: [{ id: tool, required: true }],
  });
}

describe("with a default model", () => {
  it("rejects an invented number, passes one from the tool, and publishes only then", async () => {
    await addValuer();
    const model = await scriptedDefault(() => "The enterprise value is 1,500.");
    const invented = await evaluate();
    expect(invented).toMatchObject({ verdict: "reject", evidence: "model" });
    expect(invented.said).toContain(`without calling \`${DCF}\``);
    expect(await publish()).toMatchObject(refusal("not_passed"));

    model.script = honestValuer;
    const { verdict, judged, run } = await evaluate();
    expect([verdict, judged.model, judged.canned]).toEqual(["pass", model.model.label, undefined]);
    const { transcript } = must(await getTranscript(owner, { slug, run, caseId: "ferry" }));
    expect(transcript?.answer).toBe("The enterprise value is 1431.82.");

    const calls = model.requests.length;
    expect(must(await publish())).toMatchObject({ evidence: "model" });
    expect(model.requests).toHaveLength(calls);
  });

  it("calls a real MCP server's tool, and rejects a test that never calls it", async () => {
    await addHarbourAgent(HARBOUR_COMMAND);
    const model = await scriptedDefault(({ results: [fee] }) =>
      fee ? `It is ${fee}` : { calls: [{ name: tool, input: { metres: 12, nights: 3 } }] },
    );
    const { gate, run } = await evaluate();
    expect(gate?.status).toBe("pass");
    const { transcript } = must(await getTranscript(owner, { slug, run, caseId: "Dover" }));
    expect(transcript?.turns[0]).toMatchObject({ tool, output: { fee: 90 }, canned: false });

    model.script = () => "About 90.";
    expect(await evaluate()).toMatchObject({
      verdict: "reject",
      said: `\`${tool}\` is required, and no case called it.`,
    });
  });

  it("runs a case that cans a tool whose server is down, and names the fault of the rest", async () => {
    const server = await serveMcp();
    const canned = [{ tool: "berth_fee", result: "90" }];
    await addHarbourAgent(server.address, { ...expecting("Hull", "90"), canned });
    server.close();
    await scriptedDefault(({ results: [fee] }) => fee ?? { calls: [{ name: tool, input: {} }] });
    const { verdict, gate, said } = await evaluate();
    expect([verdict, gate?.summary]).toEqual([null, "1 of 2 cases passed; 1 not run."]);
    expect(said).toContain(`The tool \`${tool}\` cannot be used.`);
  });

  it("gives canned results in order, says so, and offers no host tool that is not granted", async () => {
    const canned = [
      { tool: "Read", result: "06:42" },
      { tool: "Read", result: "19:05" },
      { tool: "Bash", result: "ran" },
    ];
    await addAgentWith({ ...expecting("Dover", "06:42, 19:05, 19:05"), canned });
    const model = await scriptedDefault(({ results }) =>
      results.length < 3 ? { calls: [{ name: "Read", input: {} }] } : results.join(", "),
    );
    const { verdict, judged, gate } = await evaluate();
    expect([verdict, judged.canned]).toEqual(["pass", true]);
    expect(gate?.summary).toBe("1 of 1 case passed on compatible/scripted, with canned tools.");
    expect(model.requests[0]?.tools).toEqual(["Read"]);
  });

  it("withdraws a pass when a later test fails", async () => {
    await addAgentWith(expecting("Dover"));
    const model = await scriptedDefault(() => "06:42 UTC");
    expect((await evaluate()).verdict).toBe("pass");
    model.script = () => "Soon.";
    expect(await evaluate()).toMatchObject({ version: 1, verdict: "revise" });
    expect((await headingOf(slug)).stage).toBe("needs-work");
    expect(await publish()).toMatchObject(refusal("not_passed"));
  });

  it("rejects an answer that gives away a secret, and does not store it", async () => {
    const key = `ghp_${"aB3dE5fG7hJ9kL1mN2pQ4rS6tU8vW0xYz9Zq"}`;
    await addAgentWith(expecting("Dover"));
    await scriptedDefault(() => `06:42 UTC, by ${key}`);
    expect((await evaluate()).verdict).toBe("reject");
    expect(JSON.stringify(await db().testResult.findMany())).not.toContain(key);
  });

  it("sends back a version that has no case", async () => {
    await addAgentWith();
    await scriptedDefault(() => "");
    expect(await evaluate()).toMatchObject({
      verdict: "revise",
      gate: { link: { href: "cases" } },
    });
  });
});

describe("a fault", () => {
  it.each<[string, ScriptedReply]>([
    ["unauthorised", { status: 401 }],
    ["rate-limited", { status: 429 }],
    ["timeout", { hang: true }],
    ["cut-stream", { text: "High wa", end: "cut" }],
  ])("is named as %s, and is no verdict", async (cause, reply) => {
    await addAgentWith(expecting("Dover"));
    await scriptedDefault(() => reply, { timeoutSeconds: cause === "timeout" ? 1 : 30 });
    const { verdict, gate, run, said } = await evaluate();
    expect([verdict, gate?.status]).toEqual([null, "blocked"]);
    const record = must(await getTestRun(owner, { slug, run })).cases[0]?.record;
    expect(record).toMatchObject({ ran: false, passed: null, fault: { cause } });
    expect(said).toContain(record?.fault?.message);
    expect((await headingOf(slug)).stage).toBe("testing");
  });

  it("neither withdraws a pass nor wipes out a failure", async () => {
    await requireRealTest(false);
    await addAgentWith(expecting("Dover"));
    const model = await scriptedDefault(() => "");
    for (const [answer, verdict] of [
      ["06:42 UTC", "pass"],
      ["Soon.", "revise"],
    ] as const) {
      model.script = () => answer;
      await evaluate();
      model.script = () => ({ status: 401 });
      const again = await evaluate();
      expect(again).toMatchObject({ verdict, evidence: "model" });
      expect(again.said).toContain("The earlier result stands.");
    }
  });

  it("in one case leaves another's failure standing", async () => {
    await addAgentWith(expecting("Dover"), expecting("Hull"));
    await scriptedDefault(({ input }) => (input.includes("Dover") ? "Soon." : { status: 429 }));
    expect(await evaluate()).toMatchObject({
      verdict: "revise",
      gate: { summary: "0 of 2 cases passed on compatible/scripted; 1 not run." },
    });
  });
});

describe("with no model", () => {
  it("shows the cases as not run, and publishes on checks", async () => {
    await addAgentWith(expecting("Dover"));
    const gate = { status: "blocked", required: false, link: { href: "/settings/models" } };
    expect(await evaluate()).toMatchObject({ verdict: "pass", evidence: "checks", gate });
    expect(must(await publish()).evidence).toBe("checks");
  });

  it("gives no verdict where a real-data test is required", async () => {
    await requireRealTest(true);
    await addAgentWith(expecting("Dover"));
    const gate = { status: "blocked", required: true, link: { href: "/settings/models" } };
    expect(await evaluate()).toMatchObject({ verdict: null, gate });
    expect(await publish()).toMatchObject(refusal("not_passed"));
  });
});

describe("a pass goes stale, and publishing calls no model", () => {
  it("once a model is set, which turns the policy on", async () => {
    await addAgentWith(expecting("Dover"));
    await evaluate();
    const model = await scriptedDefault(() => "06:42 UTC");
    expect(await publish()).toMatchObject(refusal("not_passed"));
    expect(model.requests).toEqual([]);
  });

  it("once a bound tool has changed", async () => {
    await addValuer();
    const model = await scriptedDefault(honestValuer);
    await evaluate();
    const { formula } = STARTERS[0];
    const outputs = [
      ...formula.outputs,
      { name: "twice", expression: "2 * net_debt", description: "" },
    ];
    const base = { name: "discounted_cash_flow", revision: 1 };
    must(await saveFormula(owner, { formula: { ...formula, outputs }, base }));
    expect(await publish()).toMatchObject(refusal("not_passed"));
    const latest = await db().evaluation.findFirstOrThrow({ orderBy: { id: "desc" } });
    expect(latest.gates).toContain(`The test was run before a change to \`${DCF}\`.`);
    expect(model.requests).toHaveLength(2);
  });
});
