import { expect, it } from "vitest";
import { changeContent } from "@/lib/formats/agent-content";
import { ok } from "@/lib/result";
import { addAgentWith, changeAgent, evaluate, expecting, slug } from "@/test/behaviour";
import { scriptedDefault } from "@/test/model-for-test";
import { draftOf, edit, must, owner, release, studioForEachTest } from "@/test/studio";
import { getConsequences } from "../consequence/get-consequences";
import { db, transaction } from "../database/client";
import { buildVersion } from "../version/build-version";
import { insertDerivedVersion } from "../version/insert-version";
import { getTestResults } from "./get-test-results";

studioForEachTest();
const results = async () => must(await getTestResults(owner, { slug }));

it("puts regressions against the live version first, and tells a reviewer of them", async () => {
  await addAgentWith(...["Bute", "Cowes", "Dover", "Hull", "Leith"].map((id) => expecting(id)));
  await scriptedDefault(({ system, input }) =>
    system.includes("GMT") && /Dover|Hull|Wick/.test(input) ? "06:42 GMT" : "06:42 UTC",
  );
  await release(slug);
  await edit(slug, "UTC", "GMT");
  const rest = ["Wick", "Cowes", "Dover", "Hull"].map((id) => expecting(id));
  await changeAgent({ behaviourCases: [expecting("Bute", ":"), ...rest] });
  await evaluate();

  const { columns, rows, runs } = await results();
  expect(columns).toMatchObject([
    { version: 2, passRate: 0.4, regressions: 2, tokens: { input: 100, output: 50 } },
    { version: 1, isLive: true, passRate: 1, regressions: 0, evidence: "model" },
  ]);
  expect(rows.map(({ caseId, cells }) => [caseId, ...cells.map((cell) => cell?.status)])).toEqual([
    ["Dover", "fail", "pass"],
    ["Hull", "fail", "pass"],
    ["Wick", "fail", undefined],
    ["Bute", "pass", "pass"],
    ["Cowes", "pass", "pass"],
    ["Leith", undefined, "pass"],
  ]);
  expect(runs.map(({ version }) => version)).toEqual([2, 1]);

  const { lines } = must(await getConsequences(owner, { slug, version: 2 }));
  expect(lines.map(({ text }) => text).filter((text) => /cases?\b/.test(text))).toEqual([
    "2 cases regress",
    "1 case fails",
    "Removes 1 behaviour case",
    "Weakens 1 behaviour case",
    "Adds 1 behaviour case",
  ]);
});

it("shows a version made for a neighbour's clause with the results of its base", async () => {
  await addAgentWith(expecting("Dover"));
  await scriptedDefault(() => "UTC");
  await release(slug);
  const base = await db().version.findFirstOrThrow();
  const content = changeContent((await draftOf(slug)).content, { description: "Not for winds." });
  must(
    await transaction(async (tx) =>
      ok(await insertDerivedVersion(tx, owner, base, () => content, "")),
    ),
  );
  expect((await results()).rows[0]?.cells).toMatchObject([{ status: "pass", run: 1 }, { run: 1 }]);
});

it("keeps a version's results through a change to its routing, and through no other", async () => {
  await addAgentWith(expecting("Dover"));
  await scriptedDefault(() => "UTC");
  await evaluate();
  await changeAgent({ description: "Plans sailings. DO NOT TRIGGER for: winds." });
  must(await buildVersion(owner, { slug }));
  await edit(slug, "tide tables", "almanacs");
  must(await buildVersion(owner, { slug }));
  const statuses = (await results()).rows[0]?.cells.map((cell) => cell?.status);
  expect(statuses).toEqual(["not_run", "pass", "pass"]);
});
