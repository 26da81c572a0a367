import { expect, it, vi } from "vitest";
import type { DebugMessage } from "@/lib/behaviour/results/debug-message";
import { createTeamContent } from "@/lib/formats/team/team-content";
import { ok } from "@/lib/result";
import { addAgentWith, changeAgent, expecting, slug } from "@/test/behaviour";
import { deskTeam } from "@/test/desk-team";
import { scriptedDefault } from "@/test/model-for-test";
import { homeWith, skillText } from "@/test/skills-home";
import { auditTrail, must, owner, studioForEachTest } from "@/test/studio";
import { transaction } from "../database/client";
import { insertDesign } from "../design/insert-design";
import { evaluateDesign } from "../evaluation/evaluate-design";
import { debugDesign } from "./debug-design";
import { debugStream } from "./debug-stream";

studioForEachTest();
const open = new AbortController().signal;

async function debug(request: object): Promise<DebugMessage[]> {
  const run = must(await debugDesign(owner, { slug, ...request }));
  const lines = await new Response(debugStream(run, open)).text();
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

it("streams the draft's answer, grades it as the case, and records nothing", async () => {
  await addAgentWith(expecting("Dover"));
  await scriptedDefault(() => "Soon.");
  const before = await auditTrail();
  const messages = await debug({ caseId: "Dover" });
  expect([...new Set(messages.map(({ type }) => type))]).toEqual([
    "start",
    "delta",
    "text",
    "done",
  ]);
  expect(messages.at(-1)).toMatchObject({
    transcript: { answer: "Soon." },
    record: { passed: false },
  });
  expect(await auditTrail()).toEqual(before);
});

it("sends the prompt with its soul and skills, and guidance apart and only once", async () => {
  homeWith({ "skills/almanac/SKILL.md": skillText("almanac") });
  await addAgentWith();
  await changeAgent({ soul: "Calm.", bindings: [{ id: "skill:almanac", required: true }] });
  const { requests } = await scriptedDefault(() => "Soon.");
  await debug({ input: "Dover?", guidance: "Be brief." });
  await debug({ input: "Dover?" });
  const [guided, plain] = requests.map(({ system }) => system);
  expect(plain).toMatch(/^You read tide tables\..*Calm\..*<skill name="almanac">.*Read them\./s);
  expect(guided).toBe(`${plain}\n\n<guidance-for-this-run>\nBe brief.\n</guidance-for-this-run>`);
});

it("says where to set a model when there is none", async () => {
  await addAgentWith();
  expect(await debug({ input: "Dover?" })).toMatchObject([{ fault: { cause: "no-model" } }]);
});

it("stops when its reader leaves", async () => {
  await addAgentWith();
  const { requests } = await scriptedDefault(() => ({ hang: true }));
  const run = vi.fn(must(await debugDesign(owner, { slug, input: "Dover?" })));
  const stream = debugStream(run, open);
  await vi.waitFor(() => expect(requests).toHaveLength(1), { timeout: 20_000 });
  await stream.cancel();
  await expect(run.mock.results[0]?.value).resolves.toBeUndefined();
});

it("runs a team's members along its handoffs, in a debug run and in its test", async () => {
  const team = deskTeam({
    payer: { escalations: [{ condition: "the buyer is angry" }] },
    behaviourCases: [expecting("refund", "Paid")],
  });
  const content = createTeamContent(team, "muster");
  must(await transaction(async (tx) => ok(await insertDesign(tx, content, { slug }))));
  await scriptedDefault(({ system }) => {
    if (system.startsWith("# Checker")) return "It is due.";
    if (system.startsWith("You restate")) return '{"refund": {"due": true, "amount": 20}}';
    if (system.startsWith("You decide")) return '{"holds": [true]}';
    return system.startsWith("# Payer") ? "Paid." : "{}";
  });
  const turns = (await debug({ caseId: "refund" })).flatMap((message) => {
    if (message.type === "text") return message.member;
    return message.type === "note" ? message.kind : message.type === "handoff" ? "→" : [];
  });
  expect(turns.join(" ")).toBe("desk → checker restated → desk → payer judgement escalation end");

  const { gates } = must(await evaluateDesign(owner, { slug }));
  expect(gates.find(({ gate }) => gate === "behaviour")?.status).toBe("pass");
});
