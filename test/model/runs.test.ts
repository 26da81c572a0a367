import { expect, it } from "vitest";
import type { DebugMessage } from "@/lib/behaviour/results/debug-message";
import { db } from "@/lib/server/database/client";
import { listOfferedModels } from "@/lib/server/model/list-offered-models";
import { testModel } from "@/lib/server/model/test-model";
import { debugDesign } from "@/lib/server/run/debug-design";
import { createTeam } from "@/lib/server/team/create-team";
import { addAgentWith, slug } from "../behaviour";
import { deskTeam } from "../desk-team";
import { must, owner } from "../studio";
import { modelForEachTest } from "./serve-model";
import { tell } from "./tell";

const endpoint = modelForEachTest();

async function debug(request: { slug: string; input?: string; caseId?: string }) {
  const messages: DebugMessage[] = [];
  const run = must(await debugDesign(owner, request));
  await run((message) => messages.push(message), new AbortController().signal);
  const done = messages.at(-1);
  if (done?.type !== "done") throw new Error("The stream did not end with `done`.");
  tell(done);
  return { ...done, messages };
}

it("lists the model, and tests the connection", async () => {
  expect(must(await listOfferedModels(owner, endpoint()))).toContain(endpoint().modelId);
  const report = must(await testModel(owner, endpoint()));
  console.log(report);
  expect(report).toMatchObject({ fault: null, answer: expect.stringMatching(/\S/) });
});

it("streams a debug run, and records nothing", async () => {
  await addAgentWith();
  const { messages, transcript } = await debug({ slug, input: "What is a tide, in one sentence?" });
  const pieces = messages.flatMap((message) => (message.type === "delta" ? message.text : []));
  expect(pieces.length).toBeGreaterThan(1);
  expect(pieces.join("")).toBe(transcript?.answer);
  expect(transcript?.tokens.output).toBeGreaterThan(0);
  expect([await db().evaluation.count(), await db().testRun.count()]).toEqual([0, 0]);
});

it("has a rubric judged by the model, or says that it was not", async () => {
  const assertions = ["The answer names Paris.", "The answer is a recipe for soup."].map(
    (rubric) => ({ kind: "rubric", rubric }) as const,
  );
  await addAgentWith({ id: "capital", input: "What is the capital of France?", assertions });
  const { record } = await debug({ slug, caseId: "capital" });
  const statuses = record?.grades.map(({ status }) => status) ?? [];
  expect(record?.grades.map(({ byModel }) => byModel)).toEqual(
    statuses.map((status) => status !== "not_run"),
  );
  expect(statuses).toHaveLength(2);
  expect(record?.passed).toBe(statuses.includes("not_run") ? null : !statuses.includes("fail"));
});

it("runs a team along its handoffs", async () => {
  const input = "My kettle arrived broken, and I paid 20 for it. Is a refund due?";
  const team = must(await createTeam(owner, { team: deskTeam(), confirmed: false }));
  const { transcript, fault, flaw, messages } = await debug({ slug: team.slug, input });
  const turns = transcript?.turns ?? [];
  let holder = "desk";
  for (const turn of turns) {
    if (turn.type === "text") expect(turn.member, "only who has the work speaks").toBe(holder);
    if (turn.type === "handoff") holder = turn.to;
    if (turn.type === "note") expect(turn.text).not.toContain('"type":"object"');
  }
  expect(turns[0]).toMatchObject({ type: "text", member: "desk" });
  expect(messages).toEqual(expect.arrayContaining(turns));
  if (!fault && !flaw) expect(turns.at(-1)).toMatchObject({ kind: "end" });
});
