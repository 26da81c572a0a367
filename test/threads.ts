import { randomUUID } from "node:crypto";
import type { LinkAccess, Role } from "@/lib/people/roles";
import type { Actor } from "@/lib/server/actor/actor";
import { db } from "@/lib/server/database/client";
import { listThreads } from "@/lib/server/thread/list-threads";
import { startThread } from "@/lib/server/thread/start-thread";
import { anchorToLines } from "@/lib/threads/make-anchor";
import { draftOf, headingOf, must, owner } from "./studio";

export const slug = "pilot";

export async function addMember(role: Role, name: string): Promise<Actor> {
  const actor = { id: randomUUID(), kind: "person" as const, role, name };
  await db().actor.create({ data: actor });
  return actor;
}

/** A guest at a new link of the owner's. */
export async function addGuest(access: LinkAccess, version: number | null = null): Promise<Actor> {
  const link = { id: randomUUID(), designId: (await headingOf(slug)).id, version, access };
  await db().shareLink.create({ data: { ...link, token: randomUUID(), creatorId: owner.id } });
  const actor = {
    id: randomUUID(),
    kind: "guest" as const,
    role: "viewer" as const,
    name: "Guest",
  };
  await db().actor.create({ data: actor });
  return { ...actor, link };
}

/** Of the prompt's first line in the draft. */
export async function promptAnchor() {
  const { content } = await draftOf(slug);
  return anchorToLines(content, content.files[0], { from: 8, to: 8 });
}

export async function comment(actor: Actor, body: string, suggestion: string | null = null) {
  const input = { slug, version: actor.link?.version ?? null, anchor: await promptAnchor() };
  return { slug, ...must(await startThread(actor, { ...input, remark: { body, suggestion } })) };
}

export async function threadsFor(actor: Actor) {
  return must(await listThreads(actor, { slug }));
}

export async function noticesSent(): Promise<string[]> {
  const rows = await db().notification.findMany({
    orderBy: { id: "asc" },
    include: { recipient: true },
  });
  return rows.map(({ recipient, notice }) => `${recipient.name} ${JSON.parse(notice).kind}`);
}
