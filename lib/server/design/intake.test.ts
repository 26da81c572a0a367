import { expect, it } from "vitest";
import { recommendPath } from "@/lib/agent/propose/recommend-path";
import { STARTERS } from "@/lib/catalog/formula/starters";
import { readContent } from "@/lib/formats/agent-content";
import { auditTrail, draftOf, must, owner, refusal, studioForEachTest } from "@/test/studio";
import { saveFormula } from "../catalog/save-formula";
import { setEntryArchived } from "../catalog/set-entry-archived";
import { evaluateDesign } from "../evaluation/evaluate-design";
import { publishVersion } from "../release/publish-version";
import { createDesign } from "./create-design";
import { findExisting } from "./find-existing";
import { proposeDesign } from "./propose-design";

studioForEachTest();
const sentence = "values a company by discounted cash flow";
const propose = async (job = sentence) =>
  must(await proposeDesign(owner, { sentence: job })).answers;
const makeFormula = async () => must(await saveFormula(owner, { formula: STARTERS[0].formula }));
const create = async (declinedCases: string[] = []) =>
  must(await createDesign(owner, { answers: await propose(), confirmed: true, declinedCases }));

async function pathFor(job: string) {
  const found = must(await findExisting(owner, { sentence: job }));
  return recommendPath(found, await propose(job)).id;
}

it("refuses to confirm a missing calculation, and fails a draft that has one", async () => {
  const answers = await propose();
  expect(await createDesign(owner, { answers, confirmed: true })).toMatchObject({
    error: { message: expect.stringContaining("No tool computes “enterprise value”") },
  });
  expect(await auditTrail()).toEqual([]);
  const { slug } = must(await createDesign(owner, { answers, confirmed: false }));
  const { verdict, gates } = must(await evaluateDesign(owner, { slug }));
  expect(verdict).toBe("revise");
  expect(gates.filter(({ status }) => status === "fail")).toMatchObject([{ gate: "gaps" }]);
});

it("binds the formula, names it in the prompt and makes its example a case", async () => {
  const { id } = await makeFormula();
  const { agent } = readContent((await draftOf((await create()).slug)).content);
  expect(agent.bindings).toEqual([{ id, required: true }]);
  expect(agent.prompt.replaceAll("\n", " ")).toContain(
    `Get the enterprise value and the equity value from \`${id}\`. Never work out`,
  );
  expect(agent.behaviourCases).toMatchObject([
    {
      input: expect.stringContaining("- cash flows: 100, 110, 121"),
      assertions: [
        { kind: "tool_called", tool: id },
        { kind: "numbers_traced" },
        { pattern: "\\b1,?431\\.82" },
        { pattern: "\\b1,?231\\.82" },
      ],
    },
  ]);
});

it("does not publish on a pass from before the bound formula was archived", async () => {
  const { name } = await makeFormula();
  const { slug } = await create();
  expect(must(await evaluateDesign(owner, { slug })).verdict).toBe("pass");
  must(await setEntryArchived(owner, { kind: "formula", name, isArchived: true }));
  expect(await publishVersion(owner, { slug })).toMatchObject(refusal("not_passed"));
});

it("recommends the fewest artifacts, from the studio as it is now", async () => {
  expect(await pathFor(sentence)).toBe("tools");
  expect(await pathFor("Reviews NDAs for unusual clauses")).toBe("prompt-only");
  expect(await pathFor("Checks drafts and hands them to the editor agent")).toBe("team");
  await makeFormula();
  const { slug } = await create();
  const again = "Values companies with discounted cash flows";
  expect(await pathFor(again)).toBe("refine");
  must(await evaluateDesign(owner, { slug }));
  expect(await pathFor(again)).toBe("publish");
  must(await publishVersion(owner, { slug }));
  expect(await pathFor(again)).toBe("adapt");
  expect(await pathFor("Writes a company's newsletter")).toBe("tools");
  const bound = ["mcp__muster__discounted_cash_flow"];
  expect(must(await findExisting(owner, { sentence: again }))).toMatchObject({
    capabilities: [{ title: "Discounted cash flow" }],
    runtime: [{ slug, live: { version: 1, isAdopted: false, bound } }],
    assets: [{ slug, stage: "published", latest: 1 }],
  });
});
