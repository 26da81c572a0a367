import { describe, expect, it } from "vitest";
import { type Agent, blankAgent } from "@/lib/agent/agent";
import { composeAgent } from "@/lib/agent/compose/compose-agent";
import type { AssistMessage, Outcome } from "@/lib/assist/task";
import { readContent } from "@/lib/formats/agent-content";
import { templateTeam } from "@/lib/team/templates/templates";
import { scriptedDefault } from "@/test/model-for-test";
import { fullAnswers } from "@/test/sample-answers";
import type { ModelRequest } from "@/test/scripted-model";
import {
  addAgents,
  draftOf,
  must,
  owner,
  refusal,
  release,
  studioForEachTest,
} from "@/test/studio";
import { createDesign } from "../design/create-design";
import { draftWithModel } from "./draft-with-model";

studioForEachTest();

type Input = Parameters<typeof draftWithModel>[1];
const REWRITE = { kind: "rewrite", section: null } as const;

const subjectWith = (change: Partial<Agent> = {}): Input["subject"] => ({
  kind: "agent",
  agent: {
    ...blankAgent(),
    name: "ebb",
    description: "Reads tide tables.",
    prompt: "You give the time of low water.",
    ...change,
  },
});
const textIn = ({ input }: ModelRequest): string =>
  /<text>\n(.*)\n<\/text>/s.exec(input)?.[1] ?? "";

async function outcomeOf(input: Input, messages: AssistMessage[] = []): Promise<Outcome | null> {
  const run = must(await draftWithModel(owner, input));
  await run((message) => messages.push(message), new AbortController().signal);
  const last = messages.at(-1);
  return last?.type === "done" ? last.outcome : null;
}

it("streams an offer under the model's name, with the agent's prompt as material only", async () => {
  const { model, requests } = await scriptedDefault(() => "Give the time of low water in UTC.");
  const messages: AssistMessage[] = [];
  const task = { ...REWRITE, instruction: "Name the zone" };
  expect(await outcomeOf({ subject: subjectWith(), task }, messages)).toEqual({
    kind: "text",
    field: "prompt",
    base: "You give the time of low water.",
    text: "Give the time of low water in UTC.",
  });
  expect(messages.slice(0, 2)).toMatchObject([
    { type: "start", model: model.label },
    { type: "delta" },
  ]);
  expect(requests[0]?.system).not.toContain("low water");
  expect(requests[0]?.input).toContain("<instruction>\nName the zone\n</instruction>");
});

it("sends no secret, nor any line of a private key, and puts them back", async () => {
  const token = `ghp_${"q7Lm2Zx9Rt4Vb8Nc".repeat(3)}`;
  const lines = [
    "MIIEvQ7Lm2Zx9Rt4Vb8NcKp3Wd6Hs1Jf5Gy0UaTe9Oi",
    "Zq8Xw3Cv7Bn2Mk6Lj1Hg5Fd9Sa4Po0Iu8Yt3Re7Wq2E",
  ];
  const armour = (end: string) => `-----${end} PRIVATE KEY-----`;
  const prompt = [
    "Sign in with this:",
    token,
    armour("BEGIN"),
    ...lines,
    armour("END"),
    "Be brief.",
  ].join("\n");
  const { requests } = await scriptedDefault((request) =>
    textIn(request).replace("brief", "exact"),
  );
  const subject = subjectWith({ prompt, description: `Uses ${token}.` });
  const outcome = await outcomeOf({ subject, task: { ...REWRITE, instruction: `Keep ${token}` } });
  expect(outcome).toMatchObject({ base: prompt, text: prompt.replace("brief", "exact") });
  for (const secret of [token, ...lines]) expect(JSON.stringify(requests)).not.toContain(secret);
});

it.each([
  [{ status: 401 }, /key/],
  [{ text: "Give the time.", end: "truncated" }, /cut short/],
  [{ text: "Give the time.", end: "cut" }, /connection ended/],
  [{ text: "tide ".repeat(8_000), end: "stall" }, /on and on/],
] as const)("offers nothing, and says why, for failure %#", async (reply, why) => {
  await scriptedDefault(() => reply);
  expect(await outcomeOf({ subject: subjectWith(), task: REWRITE })).toMatchObject({
    kind: "none",
    message: expect.stringMatching(why),
  });
});

it("tells the model of the live neighbours, but not of the agent's own live version", async () => {
  await addAgents("tides");
  await release("tides");
  const { description } = readContent((await draftOf("tides")).content).agent;
  const { requests } = await scriptedDefault(() => "Gives low water.");
  const input = { subject: subjectWith({ description }), task: { kind: "sharpen" } } as const;
  await outcomeOf(input);
  await outcomeOf({ ...input, slug: "tides" });
  expect(requests.map((request) => request.input.includes("tides: "))).toEqual([true, false]);
});

it("suggests only new cases that can be checked, and confirms none", async () => {
  const reply = {
    shouldGet: ["When is low water?", "is it ebbing", 7],
    shouldNotGet: ["Book a berth", "Is it ebbing?"],
    behaviour: [{ input: "Low water at Dover?", contains: ["UTC"] }, { input: "Anything" }],
  };
  await scriptedDefault(() => `Here you are:\n${JSON.stringify(reply)}`);
  const triggerCases = [
    { id: "a", prompt: "when is low water", shouldTrigger: true, confirmed: true },
  ];
  expect(
    await outcomeOf({ subject: subjectWith({ triggerCases }), task: { kind: "cases" } }),
  ).toMatchObject({
    triggerCases: [
      { prompt: "is it ebbing", shouldTrigger: true, confirmed: false },
      { prompt: "Book a berth", shouldTrigger: false, confirmed: false },
    ],
    behaviourCases: [
      { input: "Low water at Dover?", assertions: [{ kind: "contains", text: "UTC" }] },
    ],
  });
});

it("leaves a pinned member to its library agent", async () => {
  await scriptedDefault(() => "");
  const team = templateTeam("support", "en");
  const members = team.members.map((one) => ({ ...one, library: { slug: "tides", version: 1 } }));
  const subject = { kind: "team", team: { ...team, members }, member: "ticket-router" } as const;
  expect(await draftWithModel(owner, { subject, task: REWRITE })).toMatchObject(refusal("invalid"));
});

describe("a prompt accepted in the flow", () => {
  const base = composeAgent(fullAnswers()).prompt;
  const text = base.replace("Xero", "Xero's monthly");

  async function stored(answers = fullAnswers(), accepted = text): Promise<string> {
    const drafted = { base, text: accepted, model: "compatible/scripted" };
    const { slug } = must(await createDesign(owner, { answers, drafted, confirmed: false }));
    return readContent((await draftOf(slug)).content).agent.prompt;
  }

  it("is what is stored", async () => {
    expect(await stored()).toBe(text);
  });

  it("takes in a later answer that touches none of its lines", async () => {
    const hardRules = [
      ...fullAnswers().hardRules,
      { rule: "Never round a total", reason: "pence count" },
    ];
    expect(await stored(fullAnswers({ hardRules }))).toMatch(
      /Xero's monthly.*Never round a total/s,
    );
  });

  it("is set aside by a later answer that does", async () => {
    const answers = fullAnswers({ expertise: "Irish VAT, Sage exports" });
    expect(await stored(answers)).toBe(composeAgent(answers).prompt);
  });

  it("is set aside if it lacks a hard rule", async () => {
    expect(await stored(fullAnswers(), text.replace("Never approve", "Rarely approve"))).toBe(base);
  });
});
