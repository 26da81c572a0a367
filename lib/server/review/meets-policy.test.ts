import { describe, expect, it } from "vitest";
import {
  ask,
  changeForEachTest,
  decide,
  editAs,
  requireApprovals,
  reviewOf,
  standing,
  tryPublishing,
} from "@/test/reviews";
import {
  agentAt,
  auditTrail,
  finishJob,
  headingOf,
  importFiles,
  must,
  owner,
  refusal,
  release,
} from "@/test/studio";
import { addGuest, comment, slug } from "@/test/threads";
import { db } from "../database/client";
import { listDesigns } from "../design/list-designs";
import { evaluateDesign } from "../evaluation/evaluate-design";
import { startBulkJob } from "../job/start-bulk-job";
import { rollBack } from "../release/roll-back";
import { addSamples } from "../sample/add-samples";
import { setPolicy } from "../settings/set-policy";
import { applySuggestion } from "../thread/apply-suggestion";
import { buildVersion } from "../version/build-version";
import { restoreVersion } from "../version/restore-version";
import { updateReview } from "./update-review";
import { withdrawReview } from "./withdraw-review";

const crew = changeForEachTest();
const needs = (version: number) => `Version ${version} of pilot needs 1 more approval.`;
const objected = (version: number) =>
  `Version ${version} of pilot has a request for changes from Reviewer.`;
const authorsOf = async (review: number) =>
  (await reviewOf(review)).authors.map(({ name }) => name);

async function revise(review: number): Promise<void> {
  await editAs(crew.author, "tide", "high tide");
  must(await updateReview(crew.author, { review }));
}

describe("publishing under the policy", () => {
  it("counts each person once, and holds even the owner back until there are enough", async () => {
    await requireApprovals(2);
    const review = await ask(crew.author, crew.reviewer);
    await decide(crew.reviewer, review);
    await decide(crew.reviewer, review);
    expect(await tryPublishing()).toBe(needs(2));
    await decide(crew.editor, review);
    expect(await tryPublishing()).toBe("Published");
  });

  it("is shown in lists as held until it is approved", async () => {
    const listed = async () => must(await listDesigns(owner, { stage: "ready" })).designs;
    await evaluateDesign(crew.author, { slug });
    expect(await listed()).toMatchObject([{ slug, isHeld: false }]);
    await requireApprovals(1);
    expect(await listed()).toMatchObject([{ isHeld: true }]);
    const review = await ask(crew.author, crew.reviewer);
    expect(await listed()).toMatchObject([{ isHeld: true }]);
    await decide(crew.reviewer, review);
    expect(await listed()).toMatchObject([{ isHeld: false }]);
  });

  it("holds a bulk job back too", async () => {
    await requireApprovals(1);
    await evaluateDesign(crew.author, { slug });
    const outcomes = await finishJob(
      must(await startBulkJob(owner, { kind: "publish", slugs: [slug] })),
    );
    expect(outcomes).toMatchObject([
      { slug, result: "failed", notes: [expect.stringContaining(needs(2))] },
    ]);
  });

  it("does not let an approval stand in for a pass", async () => {
    await requireApprovals(1);
    await editAs(crew.author, "tools:", "allowed-tools:");
    await decide(crew.reviewer, await ask(crew.author, crew.reviewer));
    expect(await tryPublishing()).toMatch(/did not pass/);
  });

  it("keeps an approval with its version, even from a later one with the same text", async () => {
    await requireApprovals(1);
    const review = await ask(crew.author, crew.reviewer);
    await decide(crew.reviewer, review);
    await buildVersion(crew.author, { slug });
    must(await updateReview(crew.author, { review }));
    expect(await tryPublishing(3)).toBe(needs(3));
    expect(await tryPublishing(2)).toBe("Published");
    expect((await reviewOf(review)).end).toBeNull();
  });

  it("blocks on a request for changes, through new versions, until its maker approves", async () => {
    await requireApprovals(1);
    const review = await ask(crew.author, crew.reviewer, crew.editor);
    await decide(crew.reviewer, review);
    await decide(crew.reviewer, review, "changes_requested");
    await revise(review);
    await decide(crew.editor, review);
    expect(await tryPublishing()).toBe(objected(3));
    await decide(crew.reviewer, review);
    expect([await tryPublishing(2), await tryPublishing(3)]).toEqual([objected(2), "Published"]);
  });

  it("is not rid of a request for changes by withdrawing and asking someone else", async () => {
    await requireApprovals(1);
    const review = await ask(crew.author, crew.reviewer);
    await decide(crew.reviewer, review, "changes_requested");
    must(await withdrawReview(crew.author, { review }));
    await decide(crew.editor, await ask(crew.author, crew.editor));
    expect(await tryPublishing()).toBe(objected(2));
  });

  it("lets a request for changes go by while the policy is off", async () => {
    await decide(crew.reviewer, await ask(crew.author, crew.reviewer), "changes_requested");
    expect(await tryPublishing()).toBe("Published");
  });

  it.each([{ removedAt: new Date(0) }, { role: "viewer" as const }])(
    "stops counting someone with %o",
    async (data) => {
      await requireApprovals(1);
      await decide(crew.reviewer, await ask(crew.author, crew.reviewer));
      await db().actor.update({ where: { id: crew.reviewer.id }, data });
      expect(await tryPublishing()).toBe(needs(2));
    },
  );

  it("takes no decision from a viewer or a guest", async () => {
    const review = await ask(crew.author, crew.reviewer);
    expect(await decide(crew.viewer, review)).toMatchObject(refusal("forbidden"));
    expect(await decide(await addGuest("edit"), review)).toMatchObject(refusal("forbidden"));
  });
});

describe("a version's authors", () => {
  it("are whoever built it and whoever edited it, but not those of the live text", async () => {
    const review = await ask(crew.editor, crew.reviewer);
    expect(await authorsOf(review)).toEqual(["Author", "Editor"]);
    expect(await decide(crew.author, review)).toMatchObject(refusal("conflict"));
    expect(await decide(crew.editor, review)).toMatchObject(refusal("conflict"));
    expect(await decide(owner, review)).toMatchObject({ ok: true });
  });

  it("include someone who edited after the live version was built and before it went live", async () => {
    await evaluateDesign(crew.author, { slug });
    await editAs(crew.editor, "tide", "high tide");
    await tryPublishing(2);
    expect(await authorsOf(await ask(owner, crew.reviewer))).toEqual(["Editor", "Owner"]);
  });

  it("include a guest, who cannot pass for a member", async () => {
    await editAs(await addGuest("edit"), "tide", "high tide");
    expect(await authorsOf(await ask(crew.author, crew.reviewer))).toEqual([
      "Author",
      "Guest (guest)",
    ]);
  });

  it("do not include someone who edited the draft after it was built", async () => {
    const review = await ask(crew.author, crew.editor);
    await editAs(crew.editor, "tide", "high tide");
    expect(await authorsOf(review)).toEqual(["Author"]);
  });

  it("include those of unpublished text that was restored", async () => {
    await restoreVersion(owner, { slug, version: 1 });
    await editAs(owner, "tide", "high tide");
    await release(slug);
    await restoreVersion(crew.editor, { slug, version: 2 });
    expect(await authorsOf(await ask(crew.editor, crew.reviewer))).toEqual(["Author", "Editor"]);
  });

  it("include whoever applied a suggestion, and not whoever made it", async () => {
    const { thread } = await comment(crew.reviewer, "Shorter.", "You read tides.");
    const { id } = await db().comment.findFirstOrThrow();
    must(await applySuggestion(crew.editor, { slug, thread, comment: id }));
    expect(await authorsOf(await ask(crew.author, crew.reviewer))).toEqual(["Author", "Editor"]);
  });
});

describe("the other ways to go live", () => {
  it("let a version that has been live come back without approval", async () => {
    await release(slug);
    await requireApprovals(1);
    must(await rollBack(owner, { slug, version: 1 }));
    expect(await tryPublishing(2)).toBe("Published");
  });

  it("import without adopting", async () => {
    await requireApprovals(1);
    const [outcome] = await importFiles([agentAt("moon.md", "moon")], { adopt: true });
    expect(outcome?.notes).toEqual([expect.stringMatching(/^Not adopted.*requires approval/)]);
    expect(await headingOf("moon")).toMatchObject({ live: null, latest: null });
  });

  it("add the samples without publishing any", async () => {
    await requireApprovals(1);
    must(await addSamples(owner, {}));
    expect(await db().design.count({ where: { sample: true, live: { isNot: null } } })).toBe(0);
  });
});

describe("a policy that cannot be met", () => {
  it("is not set", async () => {
    expect(await setPolicy(owner, { approvals: 4 })).toMatchObject(refusal("invalid"));
    expect(await auditTrail()).not.toContain("policy.changed");
  });

  it("still binds once members have left, says so, and can be lowered", async () => {
    await requireApprovals(3);
    await evaluateDesign(crew.author, { slug });
    await db().actor.update({ where: { id: crew.editor.id }, data: { removedAt: new Date() } });
    const why = "needs 3 approvals, but only 2 members other than its authors can approve";
    expect(await tryPublishing()).toBe(`Version 2 of pilot ${why}.`);
    expect(await standing()).toEqual([
      `Version 2 passed and ${why}, while version 1 is live.`,
      "policy",
    ]);
    await requireApprovals(0);
    expect(await tryPublishing()).toBe("Published");
  });
});

it("has the design say where it stands at each turn", async () => {
  expect(await standing()).toEqual(["Changed since version 1, which is live.", "build"]);
  await requireApprovals(1);
  expect(await standing()).toEqual(["Changed since version 1, which is live.", "request-review"]);
  await evaluateDesign(crew.author, { slug });
  const waiting = "Version 2 passed and needs 1 more approval, while version 1 is live.";
  expect(await standing()).toEqual([waiting, "request-review"]);
  const review = await ask(crew.author, crew.reviewer);
  expect(await standing()).toEqual([waiting, "open-review"]);
  await editAs(crew.author, "tide", "high tide");
  expect(await standing()).toEqual([
    "Changed since version 2, which is in review.",
    "update-review",
  ]);
  await updateReview(crew.author, { review });
  await decide(crew.reviewer, review);
  const approved = "Version 3 passed, is approved by Reviewer, and is ready to publish.";
  expect(await standing()).toEqual([approved, "publish"]);
});
