import { expect, it } from "vitest";
import { addAgents, draftOf, must, owner, replacing, studioForEachTest } from "@/test/studio";
import type { Actor } from "../actor/actor";
import { db } from "../database/client";
import { buildVersion } from "../version/build-version";
import { SITTING_MS } from "./record-save";
import { saveDraft } from "./save-draft";

studioForEachTest();
const slug = "tides";
const author: Actor = { id: "author", kind: "person", role: "editor", name: "Author" };

async function saveAs(...actors: Actor[]): Promise<void> {
  for (const actor of actors) {
    const { revision: baseRevision, content } = await draftOf(slug);
    must(await saveDraft(actor, { slug, baseRevision, content: replacing(content, /$/, ".") }));
  }
}

async function savers(): Promise<string[]> {
  const where = { action: "draft.saved" };
  const events = await db().auditEvent.findMany({ where, orderBy: { id: "asc" } });
  return events.map(({ actorId }) => actorId);
}

it("logs each person's sitting once, and again after a version or ten minutes", async () => {
  await addAgents(slug);
  await db().actor.create({
    data: { id: author.id, kind: "person", role: "editor", name: "Author" },
  });
  await saveAs(owner, author, owner, author, author);
  expect(await savers()).toEqual([owner.id, author.id]);

  must(await buildVersion(owner, { slug, note: "" }));
  await saveAs(author, author);
  expect(await savers()).toEqual([owner.id, author.id, author.id]);

  await db().auditEvent.updateMany({ data: { createdAt: new Date(Date.now() - SITTING_MS) } });
  await saveAs(author, author);
  expect(await savers()).toHaveLength(4);
});
