import { describe, expect, it } from "vitest";
import {
  addAgents,
  agentAt,
  connect,
  edit,
  giveTriggerCases,
  headingOf,
  importFiles,
  must,
  owner,
  release,
  studioForEachTest,
} from "@/test/studio";
import { evaluateDesign } from "../evaluation/evaluate-design";
import { tuneRule } from "../settings/tune-rule";
import { buildVersion } from "../version/build-version";
import { getVersion } from "../version/get-version";
import { publishVersion } from "./publish-version";

studioForEachTest();
const slug = "tides";
const evaluate = async () => must(await evaluateDesign(owner, { slug }));
const tune = async (level: "off" | "error") =>
  must(await tuneRule(owner, { rule: "misspelt-key", level }));

it("makes a version that passed live, once", async () => {
  await addAgents(slug);
  expect(await evaluate()).toMatchObject({ version: 1, built: true, verdict: "pass" });
  const published = { slug, version: 1, evidence: "checks", neighbours: [] };
  expect(must(await publishVersion(owner, { slug }))).toEqual({ ...published, alreadyLive: false });
  expect(must(await publishVersion(owner, { slug }))).toEqual({ ...published, alreadyLive: true });
});

it("finds nothing to do for a draft that was put back to the live text", async () => {
  await addAgents(slug);
  await release(slug);
  await edit(slug, "UTC", "GMT");
  await buildVersion(owner, { slug });
  await edit(slug, "GMT", "UTC");
  expect(must(await publishVersion(owner, { slug }))).toMatchObject({
    version: 1,
    alreadyLive: true,
  });
});

it("publishes an earlier version that passed when it is named", async () => {
  await addAgents(slug);
  await evaluate();
  await edit(slug, "UTC", "GMT");
  must(await publishVersion(owner, { slug, version: 1 }));
  expect(await headingOf(slug)).toMatchObject({ live: 1, stage: "draft" });
});

it("judges a pass again under new rule settings, and records what it judged", async () => {
  await addAgents(slug, "moon");
  await evaluate();
  await release("moon");
  await tune("off");
  must(await publishVersion(owner, { slug }));
  const { evaluations } = must(await getVersion(owner, { slug, version: 1 }));
  const [later, earlier] = evaluations.map(({ judged }) => judged);
  expect([earlier?.ruleSettings, later?.ruleSettings]).toEqual([{}, { "misspelt-key": "off" }]);
  expect(later?.versionHash).toBe(earlier?.versionHash);
  expect(later?.rosterFingerprint).not.toBe(earlier?.rosterFingerprint);
});

describe("publishing is refused", () => {
  async function expectRefusal(reason: string): Promise<void> {
    expect(await publishVersion(owner, { slug })).toMatchObject({
      error: { code: "not_passed", message: expect.stringContaining(reason) },
    });
    expect((await headingOf(slug)).live).toBeNull();
  }

  async function passWithRuleOff(): Promise<void> {
    await addAgents(slug);
    await edit(slug, "color:", "colr:");
    await tune("off");
    expect((await evaluate()).verdict).toBe("pass");
    await tune("error");
  }

  it("with no version, or one that was never evaluated", async () => {
    await addAgents(slug);
    await expectRefusal("never evaluated");
    await buildVersion(owner, { slug });
    await expectRefusal("has not been evaluated");
  });

  it("after a failed evaluation", async () => {
    await addAgents(slug);
    await edit(slug, /description.*\n/, "");
    expect((await evaluate()).verdict).toBe("revise");
    await expectRefusal("did not pass");
  });

  it("after a pass and then a failure", async () => {
    await passWithRuleOff();
    expect(await evaluate()).toMatchObject({ version: 1, built: false, verdict: "revise" });
    await expectRefusal("did not pass");
  });

  it("when the rule settings under which it passed have tightened", async () => {
    await passWithRuleOff();
    await expectRefusal("did not pass");
  });

  it("when the draft has changed since its pass", async () => {
    await addAgents(slug);
    await evaluate();
    await edit(slug, "UTC", "GMT");
    await expectRefusal("never evaluated");
  });
});

it("never lets two live agents share a name: not in a race, at evaluation or by SQL", async () => {
  const twins = [slug, "tides-2"];
  await importFiles([agentAt("north/tides.md", slug), agentAt("south/tides.md", slug, "You row.")]);
  for (const twin of [slug, "tides-2"]) await giveTriggerCases(twin);
  for (const twin of twins) await evaluateDesign(owner, { slug: twin });

  const results = await Promise.all(twins.map((twin) => publishVersion(owner, { slug: twin })));
  expect(results).toMatchObject([
    { ok: true },
    { error: { message: expect.stringContaining("taken") } },
  ]);
  expect(must(await evaluateDesign(owner, { slug: "tides-2" })).verdict).toBe("revise");
  expect(() => connect().exec("UPDATE Design SET liveName = 'tides'")).toThrow("UNIQUE");
});

it("takes a pass back when the name has since gone live elsewhere, and says so", async () => {
  await importFiles([agentAt("north/tides.md", slug), agentAt("south/tides.md", slug, "You row.")]);
  for (const twin of [slug, "tides-2"]) await giveTriggerCases(twin);
  for (const twin of [slug, "tides-2"]) await evaluateDesign(owner, { slug: twin });
  must(await publishVersion(owner, { slug }));

  expect(await publishVersion(owner, { slug: "tides-2" })).toMatchObject({
    error: { message: expect.stringContaining("taken by the live agent tides") },
  });
  expect(await headingOf("tides-2")).toMatchObject({ stage: "needs-work", live: null });
});
