import { randomUUID } from "node:crypto";
import { z } from "zod";
import { fail, ok, type Result } from "@/lib/result";
import { plural } from "@/lib/text/plural";
import { type Anchor, anchorSchema } from "@/lib/threads/anchor";
import { withFields } from "@/lib/threads/fields";
import { THREAD_LIMITS } from "@/lib/threads/limits";
import { placeOf } from "@/lib/threads/place";
import { remarkSchema } from "@/lib/threads/remark-schema";
import type { Actor } from "../actor/actor";
import { type Db, transaction } from "../database/client";
import { parseContent } from "../database/stored-content";
import { type Design, findUnarchived } from "../design/find-design";
import { veiledFor } from "../share/veil";
import { defineUseCase } from "../use-case";
import { findVersion } from "../version/find-version";
import { addComment } from "./add-comment";
import { visibleTo } from "./find-thread";

/** Starts a thread on some lines, a field or the whole of a version, or with null of the draft. */
export const startThread = defineUseCase({
  permission: "comment",
  input: z.object({
    slug: z.string(),
    version: z.int32().nullable(),
    anchor: anchorSchema,
    remark: remarkSchema,
  }),
  shared: ({ slug, version }) => ({ slug, edition: version ?? "draft" }),
  run: (actor, { slug, version, anchor, remark }) =>
    transaction(async (tx) => {
      const found = await findUnarchived(tx, slug);
      if (!found.ok) return found;
      const design = found.value;
      // The draft may have moved on while the comment was written, which must not lose it.
      const quoted = version === null ? null : await checkQuote(tx, actor, design, version, anchor);
      if (quoted && !quoted.ok) return quoted;
      const room = await checkRoom(tx, actor, design);
      if (!room.ok) return room;

      const id = randomUUID();
      await tx.thread.create({
        data: { id, ...visibleTo(actor, design), version, anchor: JSON.stringify(anchor) },
        select: { id: true },
      });
      const ids = await whoWaitsFor(tx, actor, design);
      const thread = { id, design, anchor, isResolved: false };
      return addComment(tx, actor, thread, remark, { kind: "commented", ids });
    }),
});

async function checkQuote(
  tx: Db,
  actor: Actor,
  design: Design,
  number: number,
  anchor: Anchor,
): Promise<Result<void>> {
  const version = await findVersion(tx, design, number);
  if (!version.ok) return version;
  if (anchor.kind === "design" || (anchor.kind === "lines" && anchor.isRemoved)) {
    return ok(undefined);
  }
  const place = placeOf(anchor, withFields(veiledFor(actor, parseContent(version.value.content))));
  return "isEdited" in place && !place.isEdited
    ? ok(undefined)
    : fail("invalid", `Version ${number} does not hold that text.`, "Choose the place again.");
}

async function checkRoom(tx: Db, actor: Actor, design: Design): Promise<Result<void>> {
  const [holder, limit] = actor.link
    ? ["link", THREAD_LIMITS.threadsAtLink]
    : ["design", THREAD_LIMITS.threadsInDesign];
  // Each link is counted apart, so that guests cannot use up the members' room.
  const where = { designId: design.id, linkId: actor.link?.id ?? null };
  if ((await tx.thread.count({ where })) < limit) return ok(undefined);
  const message = `A ${holder} holds at most ${plural(limit, "thread")}.`;
  return fail("limit", message, "Reply in one that is there.");
}

/** Whoever asked for the open review, or else whoever shared the link. */
async function whoWaitsFor(tx: Db, actor: Actor, design: Design): Promise<string[]> {
  const review = await tx.review.findFirst({
    where: { ending: null, items: { some: { version: { designId: design.id } } } },
    select: { requesterId: true },
  });
  if (review) return [review.requesterId];
  const link = actor.link && (await tx.shareLink.findUnique({ where: { id: actor.link.id } }));
  return link ? [link.creatorId] : [];
}
