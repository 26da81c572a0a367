import { beforeEach } from "vitest";
import { standingOf } from "@/lib/release/standing";
import type { DecisionKind } from "@/lib/review/tally";
import type { Actor } from "@/lib/server/actor/actor";
import { saveDraft } from "@/lib/server/draft/save-draft";
import { publishVersion } from "@/lib/server/release/publish-version";
import { decideReview } from "@/lib/server/review/decide-review";
import { getReview } from "@/lib/server/review/get-review";
import { requestReview } from "@/lib/server/review/request-review";
import { setPolicy } from "@/lib/server/settings/set-policy";
import {
  addAgents,
  draftOf,
  headingOf,
  must,
  owner,
  release,
  replacing,
  studioForEachTest,
} from "./studio";
import { addMember, slug } from "./threads";

type Crew = Record<"author" | "editor" | "reviewer" | "viewer", Actor>;

/** Gives each test an agent whose version 1 is live, and whose draft the author has changed. */
export function changeForEachTest(): Crew {
  const crew = { author: owner, editor: owner, reviewer: owner, viewer: owner };
  studioForEachTest();
  beforeEach(async () => {
    await addAgents(slug);
    await release(slug);
    crew.author = await addMember("editor", "Author");
    crew.editor = await addMember("editor", "Editor");
    crew.reviewer = await addMember("reviewer", "Reviewer");
    crew.viewer = await addMember("viewer", "Viewer");
    await editAs(crew.author, "UTC", "GMT");
  });
  return crew;
}

export async function editAs(actor: Actor, from: string, to: string): Promise<void> {
  const { revision: baseRevision, content } = await draftOf(slug);
  must(await saveDraft(actor, { slug, baseRevision, content: replacing(content, from, to) }));
}

export async function ask(actor: Actor, ...reviewers: Actor[]): Promise<number> {
  return must(await requestReview(actor, { slug, reviewers: reviewers.map(({ id }) => id) }))
    .review;
}

export async function reviewOf(review: number, actor = owner) {
  return must(await getReview(actor, { review }));
}

/** On the version that is up now. */
export async function decide(
  actor: Actor,
  review: number,
  kind: DecisionKind = "approved",
  note = "",
) {
  return decideReview(actor, { review, version: (await reviewOf(review)).version, kind, note });
}

export async function requireApprovals(approvals: number): Promise<void> {
  must(await setPolicy(owner, { approvals }));
}

/** "Published", or why not. */
export async function tryPublishing(version?: number): Promise<string> {
  const result = await publishVersion(owner, { slug, version });
  return result.ok ? "Published" : result.error.message;
}

export async function standing(): Promise<[string, string]> {
  const { sentence, next } = standingOf(await headingOf(slug));
  return [sentence, next];
}
