import { z } from "zod";
import { ok, type Result } from "@/lib/result";
import type { Thread } from "@/lib/threads/thread";
import { db } from "../database/client";
import { findDesign } from "../design/find-design";
import { LINK_LIFE, stateOf } from "../share/link-state";
import { defineUseCase, forbidden } from "../use-case";
import { parseAnchor, visibleTo } from "./find-thread";

/** The threads that the actor may read, oldest first. The page places them in what it shows. */
export const listThreads = defineUseCase({
  permission: "read",
  input: z.object({ slug: z.string() }),
  shared: ({ slug }) => ({ slug, edition: "any" }),
  async run(actor, { slug }): Promise<Result<Thread[]>> {
    if (actor.link?.access === "view") return forbidden(actor, "comment");
    const design = await findDesign(db(), slug);
    if (!design.ok) return design;
    const rows = await db().thread.findMany({
      where: visibleTo(actor, design.value),
      orderBy: { createdAt: "asc" },
      include: {
        comments: {
          orderBy: { id: "asc" },
          include: { author: { select: { name: true, kind: true } } },
        },
      },
    });
    const working = await workingLinks(design.value.id);
    return ok(
      rows.map(({ id, version, anchor, resolvedAt, linkId, comments }) => ({
        id,
        version,
        anchor: parseAnchor(anchor),
        isResolved: resolvedAt !== null,
        isOpenToGuests: linkId !== null && working.has(linkId),
        comments: comments.map(
          ({ id, author, body, suggestion, appliedAt, editedAt, authorId, createdAt }) => ({
            id,
            author: { name: author.name, isGuest: author.kind === "guest" },
            body,
            suggestion,
            isApplied: appliedAt !== null,
            isEdited: editedAt !== null,
            isOwn: authorId === actor.id,
            createdAt,
          }),
        ),
      })),
    );
  },
});

/** A paused link counts, since its guests will read whatever was said in the meantime. */
async function workingLinks(designId: string): Promise<Set<string>> {
  const links = await db().shareLink.findMany({
    where: { designId },
    select: { id: true, ...LINK_LIFE },
  });
  const working = links.filter((link) => ["open", "paused"].includes(stateOf(link)));
  return new Set(working.map(({ id }) => id));
}
