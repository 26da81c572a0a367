import { expect, it } from "vitest";
import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { STARTERS } from "@/lib/catalog/formula/starters";
import { bindMade } from "@/lib/catalog/gaps/bind-made";
import { listCapabilities } from "@/lib/server/catalog/list-capabilities";
import { saveFormula } from "@/lib/server/catalog/save-formula";
import { createDesign } from "@/lib/server/design/create-design";
import { proposeDesign } from "@/lib/server/design/propose-design";
import { publishVersion } from "@/lib/server/release/publish-version";
import { getTestRun } from "@/lib/server/test/get-test-run";
import { getTranscript } from "@/lib/server/test/get-transcript";
import { changeAgent, DCF, evaluate, slug } from "../behaviour";
import { must, owner, refusal } from "../studio";
import { auditCase, dueVerdict } from "./audit-valuation";
import { modelForEachTest } from "./serve-model";
import { tell } from "./tell";

modelForEachTest();

/** Spelt out so far that the smallest model has a chance. */
const PLAIN_CASE: BehaviourCase = {
  id: "plain",
  input:
    "Call the tool with cash_flows [100, 110, 121], discount_rate 0.1, terminal_growth 0.02 and net_debt 200. Reply with only a <tool_call>.",
  assertions: [{ kind: "tool_called", tool: DCF }, { kind: "numbers_traced" }],
};

/** The guided flow, from one sentence to a first version. */
async function generateValuer(): Promise<void> {
  const sentence = "values a company by discounted cash flow";
  const answers = { ...must(await proposeDesign(owner, { sentence })).answers, name: slug };
  expect(await createDesign(owner, { answers, confirmed: true })).toMatchObject({
    error: { message: expect.stringContaining("No tool computes") },
  });
  const { id } = must(await saveFormula(owner, { formula: STARTERS[0].formula }));
  const made = { id, labels: answers.computedOutputs.map(({ label }) => label), instead: null };
  const wiring = bindMade(answers, made, must(await listCapabilities(owner, {})));
  must(await createDesign(owner, { answers: { ...answers, ...wiring }, confirmed: true }));
}

/** Runs the official test, and holds its verdict against its transcripts. */
async function testAndPublish(): Promise<void> {
  expect(await publishVersion(owner, { slug })).toMatchObject({ ok: false });
  const { run, verdict, evidence, gates, gate } = await evaluate({ concurrency: 1 });
  const audits = [];
  for (const { behaviourCase } of must(await getTestRun(owner, { slug, run })).cases) {
    const report = must(await getTranscript(owner, { slug, run, caseId: behaviourCase.id }));
    tell(report);
    audits.push(auditCase(report));
  }
  const published = await publishVersion(owner, { slug });
  console.log(`${verdict}, ${published.ok ? "published" : "not published"}. ${gate?.summary}`);
  expect(
    gates.filter((other) => other !== gate && other.required && other.status === "fail"),
  ).toEqual([]);
  expect(verdict).toBe(dueVerdict(audits));
  expect(published).toMatchObject(verdict === "pass" ? { ok: true } : refusal("not_passed"));
  if (verdict === "pass") expect(evidence).toBe("model");
}

it("blocks a valuer until it has a formula, and publishes it only on a true pass", async () => {
  await generateValuer();
  await testAndPublish();

  await changeAgent({
    prompt: "Use the tools that you are given. Be brief.",
    behaviourCases: [PLAIN_CASE],
  });
  await testAndPublish();
});
