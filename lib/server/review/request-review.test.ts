import { describe, expect, it } from "vitest";
import { reviewStanding } from "@/lib/review/review-state";
import { ask, changeForEachTest, decide, editAs, reviewOf, tryPublishing } from "@/test/reviews";
import { headingOf, must, owner, refusal, release } from "@/test/studio";
import { noticesSent, slug } from "@/test/threads";
import type { Actor } from "../actor/actor";
import { archiveDesigns } from "../design/archive-designs";
import { addReviewers } from "./add-reviewers";
import { decideReview } from "./decide-review";
import { getQueue } from "./get-queue";
import { listCandidates } from "./list-candidates";
import { listEndedReviews } from "./list-ended-reviews";
import { requestReview } from "./request-review";
import { updateReview } from "./update-review";
import { withdrawReview } from "./withdraw-review";

const crew = changeForEachTest();
const request = (...reviewers: string[]) => requestReview(crew.author, { slug, reviewers });
const sentenceOf = async (review: number) => reviewStanding(await reviewOf(review)).sentence;

async function groupsOf(actor: Actor): Promise<string[]> {
  const queue = must(await getQueue(actor, {}));
  return Object.entries(queue).flatMap(([group, rows]) => rows.map(() => group));
}

describe("requesting a review", () => {
  it("builds and evaluates the draft, and tells each reviewer once", async () => {
    const review = await ask(crew.author, crew.reviewer, crew.reviewer);
    expect(await reviewOf(review)).toMatchObject({
      version: 2,
      verdict: "pass",
      base: 1,
      hasDraftMoved: false,
    });
    expect(await noticesSent()).toContain("Reviewer review-requested");
    expect((await noticesSent()).filter((notice) => notice.startsWith("Reviewer"))).toHaveLength(1);
  });

  it("opens one review of two that are requested at once", async () => {
    const results = await Promise.all([request(crew.reviewer.id), request(crew.editor.id)]);
    expect(results.map((result) => result.ok || result.error.code).sort()).toEqual([
      "conflict",
      true,
    ]);
  });

  it("builds nothing when asked of nobody, a stranger, a viewer or an author", async () => {
    for (const reviewers of [[], ["stranger"], [crew.viewer.id], [crew.author.id]]) {
      expect(await request(...reviewers)).toMatchObject(refusal("invalid"));
    }
    expect((await headingOf(slug)).latest).toBe(1);
  });

  it("finds nothing to review in the live text", async () => {
    await editAs(crew.author, "GMT", "UTC");
    expect(await request(crew.reviewer.id)).toMatchObject(refusal("invalid"));
  });

  it("offers those who may review, marks the authors, and leaves out whoever is asked", async () => {
    const offered = async () =>
      must(await listCandidates(owner, { slug })).map(({ name, isAuthor }) => [name, isAuthor]);
    expect(await offered()).toEqual([
      ["Author", true],
      ["Editor", false],
      ["Reviewer", false],
    ]);
    const review = await ask(crew.author, crew.reviewer);
    must(
      await addReviewers(crew.author, { review, reviewers: [crew.reviewer.id, crew.editor.id] }),
    );
    expect(await offered()).toEqual([["Author", true]]);
    expect((await reviewOf(review)).moments.at(-1)?.event).toMatchObject({ names: ["Editor"] });
  });
});

describe("a new version", () => {
  it("leaves decisions with the earlier one, and refuses one made on it", async () => {
    const review = await ask(crew.author, crew.reviewer);
    await decide(crew.reviewer, review);
    await editAs(crew.author, "tide", "high tide");
    expect((await reviewOf(review)).hasDraftMoved).toBe(true);
    must(await updateReview(crew.author, { review }));

    expect(await reviewOf(review, crew.reviewer)).toMatchObject({
      version: 3,
      verdict: "pass",
      lastReviewed: 2,
      tally: { approvers: [] },
      reviewers: [{ name: "Reviewer", decision: { kind: "approved", version: 2 } }],
    });
    const late = await decideReview(crew.reviewer, { review, version: 2, kind: "approved" });
    expect(late).toMatchObject(refusal("conflict"));
    expect(await noticesSent()).toEqual(
      expect.arrayContaining(["Author approved", "Reviewer review-updated"]),
    );
  });

  it("is put up once, however often the button is pressed", async () => {
    const review = await ask(crew.author, crew.reviewer);
    await editAs(crew.author, "tide", "high tide");
    await updateReview(crew.author, { review });
    await updateReview(crew.author, { review });
    const actions = (await reviewOf(review)).moments.map(({ event }) => event.action);
    expect(actions).toEqual([
      "review.requested",
      "version.evaluated",
      "review.updated",
      "version.evaluated",
    ]);
  });
});

describe("the end of a review", () => {
  it("comes with publishing, and keeps its timeline and what it was compared with", async () => {
    const { review } = must(
      await requestReview(crew.author, { slug, reviewers: [crew.reviewer.id], note: "Zones." }),
    );
    await decide(crew.reviewer, review, "changes_requested", "Why GMT?");
    await decide(crew.reviewer, review, "approved", "I see.");
    await tryPublishing();
    await editAs(crew.author, "tide", "high tide");
    await release(slug);

    const { moments, base } = await reviewOf(review);
    expect([await sentenceOf(review), base]).toEqual(["Version 2 was published.", 1]);
    expect(moments.map(({ by, event, note }) => `${by} ${event.action} ${note}`.trim())).toEqual([
      "Author review.requested Zones.",
      "Author version.evaluated",
      "Reviewer review.changes-requested Why GMT?",
      "Reviewer review.approved I see.",
      "Owner version.published",
    ]);
    expect(await noticesSent()).toEqual(
      expect.arrayContaining(["Author published", "Reviewer published"]),
    );
    expect(await decide(crew.editor, review)).toMatchObject(refusal("conflict"));
  });

  it("does not claim to be published when a later version was", async () => {
    const review = await ask(crew.author, crew.reviewer);
    await editAs(crew.author, "tide", "high tide");
    await release(slug);
    expect(await sentenceOf(review)).toBe("Version 2 was overtaken: version 3 was published.");
  });

  it("makes room for another when it is withdrawn", async () => {
    const review = await ask(crew.author, crew.reviewer);
    must(await withdrawReview(crew.author, { review }));
    expect(await withdrawReview(crew.author, { review })).toMatchObject(refusal("conflict"));
    const next = await ask(crew.author, crew.reviewer);
    expect((await reviewOf(next)).moments).toHaveLength(1);
    expect(must(await listEndedReviews(owner, {})).rows).toMatchObject([
      { id: review, end: { kind: "withdrawn" } },
    ]);
  });
});

it("has a review wait on a reviewer until they decide, and again for each new version", async () => {
  const review = await ask(crew.author, crew.reviewer);
  const groups = async () =>
    (await Promise.all([crew.reviewer, crew.author, owner].map(groupsOf))).flat();
  expect(await groups()).toEqual(["waiting", "mine", "others"]);
  await decide(crew.reviewer, review, "changes_requested");
  expect(await groups()).toEqual(["others", "mine", "others"]);
  await editAs(crew.author, "tide", "high tide");
  await updateReview(crew.author, { review });
  expect(await groups()).toEqual(["waiting", "mine", "others"]);
  await archiveDesigns(owner, { slugs: [slug] });
  expect(await groups()).toEqual([]);
});
