import { expect, it } from "vitest";
import { addAgentWith, addValuer, DCF, expecting, slug } from "@/test/behaviour";
import { claudeStream } from "@/test/claude-stream";
import { must, owner, refusal, studioForEachTest } from "@/test/studio";
import { db } from "../database/client";
import { runJob } from "../job/run-job";
import { publishVersion } from "../release/publish-version";
import { getTestRun } from "./get-test-run";
import { recordOutputs } from "./record-outputs";

studioForEachTest();

async function record(text: string, caseId?: string) {
  const { run, jobId } = must(await recordOutputs(owner, { slug, outputs: [{ caseId, text }] }));
  await runJob(jobId);
  return must(await getTestRun(owner, { slug, run }));
}

it("adds up pasted answers, and lets a person with no key publish on them", async () => {
  await addAgentWith(expecting("Dover"), expecting("Hull"));
  expect((await record("06:42 UTC", "Dover")).evaluation).toMatchObject({ evidence: "checks" });
  expect((await record("Soon.", "Hull")).evaluation).toMatchObject({ verdict: "revise" });
  expect((await record("case,output\nHull,07:10 UTC\n")).evaluation?.verdict).toBe("pass");
  expect(must(await publishVersion(owner, { slug }))).toMatchObject({ evidence: "recorded" });
});

it("traces a number only where the tool's call was recorded too", async () => {
  await addValuer();
  const answer = "The enterprise value is 1431.82.";
  const { cases, evaluation } = await record(answer);
  expect(cases[0]?.record).toMatchObject({ passed: null, called: null });
  expect(evaluation?.evidence).toBe("checks");

  expect((await record(claudeStream(answer))).evaluation?.verdict).toBe("reject");
  const call = { name: DCF, result: '{"enterprise_value":1431.818}' };
  expect((await record(claudeStream(answer, call))).evaluation).toMatchObject({
    verdict: "pass",
    evidence: "recorded",
  });
});

it("builds no version from output that answers no case", async () => {
  await addAgentWith(expecting("Dover"), expecting("Hull"));
  const outputs = [{ text: "06:42 UTC" }];
  expect(await recordOutputs(owner, { slug, outputs })).toMatchObject(refusal("invalid"));
  expect(await db().version.count()).toBe(0);
});
