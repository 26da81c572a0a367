import { describe, expect, test } from "vitest";
import { blankAnswers } from "@/lib/agent/answers";
import { STAGES, type Stage } from "@/lib/release/stage";
import { fullAnswers } from "@/test/sample-answers";
import {
  addAgents,
  agentAt,
  edit,
  headingOf,
  importFiles,
  must,
  owner,
  refusal,
  release,
  studioForEachTest,
} from "@/test/studio";
import { db } from "../database/client";
import { createDesign } from "../design/create-design";
import { proposeDesign } from "../design/propose-design";
import { evaluateDesign } from "../evaluation/evaluate-design";
import { tuneRule } from "../settings/tune-rule";
import { buildVersion } from "../version/build-version";
import { publishVersion } from "./publish-version";
import { rollBack } from "./roll-back";

studioForEachTest();
const slug = "tides";

/** The agent has a warning under this rule, so its level decides whether an evaluation passes. */
const demand = async (level: "error" | "warning") =>
  must(await tuneRule(owner, { rule: "placeholder", level }));

async function evaluate(level: "error" | "warning") {
  await demand(level);
  return evaluateDesign(owner, { slug });
}

const REACH: Record<Stage, () => Promise<unknown>> = {
  draft: async () => {},
  testing: () => buildVersion(owner, { slug }),
  "needs-work": () => evaluate("error"),
  ready: () => evaluate("warning"),
  published: () => release(slug),
};

const MOVES = {
  edit: () => edit(slug, "UTC", "GMT").then(() => ({ ok: true })),
  build: () => buildVersion(owner, { slug }),
  pass: () => evaluate("warning"),
  fail: () => evaluate("error"),
  publish: () => publishVersion(owner, { slug }),
  "roll back": () => rollBack(owner, { slug, version: 1 }),
  async adopt() {
    const [{ notes }] = await importFiles([agentAt(`crew/${slug}.md`, slug)], { adopt: true });
    return { ok: !notes.some((note) => note.startsWith("Not adopted")) };
  },
};

const NO = "refused";
// biome-ignore format: a table
const TABLE: Record<Stage, Record<keyof typeof MOVES, Stage | typeof NO>> = {
  draft:        { edit: "draft", build: "testing",   pass: "ready",     fail: "needs-work", publish: NO,          "roll back": NO,          adopt: "published" },
  testing:      { edit: "draft", build: "testing",   pass: "ready",     fail: "needs-work", publish: NO,          "roll back": NO,          adopt: NO },
  "needs-work": { edit: "draft", build: "testing",   pass: "ready",     fail: "needs-work", publish: NO,          "roll back": NO,          adopt: NO },
  ready:        { edit: "draft", build: "testing",   pass: "ready",     fail: "needs-work", publish: "published", "roll back": NO,          adopt: NO },
  published:    { edit: "draft", build: "published", pass: "published", fail: "published",  publish: "published", "roll back": "published", adopt: "published" },
};

describe.each(STAGES)("from %s", (from) => {
  test.each(Object.entries(TABLE[from]))("%s: %s", async (move, to) => {
    await addAgents(slug);
    await edit(slug, "Give times", "TODO: give times");
    await REACH[from]();
    const before = await headingOf(slug);
    expect(before.stage).toBe(from);

    expect((await MOVES[move]()).ok).toBe(to !== NO);
    const after = await headingOf(slug);
    expect(after.stage).toBe(to === NO ? from : to);
    // Nothing is edited in place, and only a move into `published` changes what is live.
    expect(after.live).toBe(to === "published" ? 1 : before.live);
  });
});

test("a later `revise` withdraws an earlier `pass`, even once the cause is gone", async () => {
  await addAgents(slug);
  await edit(slug, "Give times", "TODO: give times");
  await evaluate("warning");
  await evaluate("error");
  await demand("warning");
  expect(await publishVersion(owner, { slug, version: 1 })).toMatchObject(refusal("not_passed"));
});

describe("before an agent exists", () => {
  test("intake stores nothing", async () => {
    must(await proposeDesign(owner, { sentence: "Reviews SQL migrations" }));
    expect(await db().design.count()).toBe(0);
  });

  test("an incomplete plan cannot be confirmed, and can be saved as a draft on purpose", async () => {
    const answers = { ...blankAnswers(), name: slug };
    expect(await createDesign(owner, { answers, confirmed: true })).toMatchObject(
      refusal("invalid"),
    );
    expect(await db().design.count()).toBe(0);
    must(await createDesign(owner, { answers, confirmed: false }));
    expect(await headingOf(slug)).toMatchObject({ stage: "draft", latest: null });
  });

  test("confirming makes a version in testing, which has passed nothing", async () => {
    const made = must(await createDesign(owner, { answers: fullAnswers(), confirmed: true }));
    expect(await headingOf(made.slug)).toMatchObject({ stage: "testing", judgement: null });
  });

  test("overwriting takes a second confirmation", async () => {
    const plan = { answers: fullAnswers(), confirmed: true };
    const { slug: overwrite } = must(await createDesign(owner, plan));
    expect(await createDesign(owner, plan)).toMatchObject(refusal("name_taken"));
    expect(await createDesign(owner, { ...plan, overwrite })).toMatchObject({ ok: true });
  });
});
