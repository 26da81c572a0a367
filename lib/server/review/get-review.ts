import { z } from "zod";
import { ok } from "@/lib/result";
import { type Decision, decisionOf, type Person } from "@/lib/review/tally";
import { type Actor, may } from "../actor/actor";
import { db } from "../database/client";
import { shownName } from "../share/shown-name";
import { countOpenThreads } from "../thread/count-open-threads";
import { defineUseCase } from "../use-case";
import { findReview } from "./find-review";
import { readTally } from "./read-tally";
import { readTimeline } from "./read-timeline";

export interface Reviewer extends Person {
  decision: Decision | null;
  /** Why their decision does not count, if it does not. */
  barred: "author" | "removed" | "role" | null;
}

/** All of a review but the text of its versions. */
export const getReview = defineUseCase({
  permission: "read",
  input: z.object({ review: z.int32() }),
  async run(actor, { review: id }) {
    const found = await findReview(db(), id);
    if (!found.ok) return found;
    const { design, version, requester, reviewerIds, note, createdAt } = found.value;
    const { tally, authors, decisions } = await readTally(db(), version, id);
    const listed = new Set([...reviewerIds, ...decisions.map(({ personId }) => personId)]);
    const people = await db().actor.findMany({
      where: { id: { in: [...listed, ...authors] } },
      orderBy: { name: "asc" },
    });
    const draft = await db().draft.findUniqueOrThrow({ where: { designId: design.id } });
    const seenBefore = decisions.findLast(
      (decision) => decision.personId === actor.id && decision.version < version.number,
    );
    return ok({
      id,
      design: { kind: design.kind, slug: design.slug, name: version.name, color: draft.color },
      isArchived: design.archivedAt !== null,
      requester: requester.name,
      note,
      createdAt,
      version: version.number,
      verdict: version.evaluations[0]?.verdict ?? null,
      hasDraftMoved: draft.hash !== version.hash,
      tally,
      authors: people
        .filter(({ id }) => authors.has(id))
        .map((person) => ({ id: person.id, name: shownName(person) })),
      reviewers: people
        .filter(({ id }) => listed.has(id))
        .map(
          (person): Reviewer => ({
            id: person.id,
            name: person.name,
            decision: decisionOf(person.id, version.number, decisions) ?? null,
            barred: authors.has(person.id) ? "author" : barredAs(person),
          }),
        ),
      /** The last earlier version on which the actor decided. */
      lastReviewed: seenBefore?.version ?? null,
      openThreads: await countOpenThreads(db(), design.id),
      ...(await readTimeline(db(), found.value)),
    });
  },
});

function barredAs(member: Actor & { removedAt: Date | null }): Reviewer["barred"] {
  if (member.removedAt) return "removed";
  return may(member, "review") ? null : "role";
}
