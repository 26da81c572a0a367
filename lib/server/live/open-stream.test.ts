import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import type { Draft } from "@/lib/design/draft";
import { draftAfter, type LiveMessage } from "@/lib/live/live-message";
import { ok } from "@/lib/result";
import {
  addAgents,
  connect,
  draftOf,
  edit,
  must,
  owner,
  refusal,
  studioForEachTest,
} from "@/test/studio";
import { recordEvent } from "../activity/record-event";
import { type Actor, NOBODY } from "../actor/actor";
import { db, transaction } from "../database/client";
import { archiveDesigns } from "../design/archive-designs";
import { createLink } from "../share/create-link";
import { identifyGuest } from "../share/identify-guest";
import { revokeLink } from "../share/revoke-link";
import { buildVersion } from "../version/build-version";
import { feed } from "./feed";
import { moveReader } from "./move-reader";
import { openStream } from "./open-stream";

studioForEachTest();
const slug = "tides";
const author: Actor = { id: "author", kind: "person", role: "editor", name: "Author" };
const eventually = (check: () => void) => vi.waitFor(check, { timeout: 30_000 });

let everyone: AbortController;
beforeEach(async () => {
  everyone = new AbortController();
  await addAgents(slug, "winds");
});
afterEach(async () => {
  everyone.abort();
  expect(feed().rooms.size).toBe(0);
  // A round that is under way must end before its database goes.
  await sleep(200);
});

async function listen(who: () => Actor | Promise<Actor>) {
  const whoIsThis = async () => ok(await who());
  const stream = must(await openStream({ slug, whoIsThis, signal: everyone.signal })).getReader();
  const page = { heard: [] as LiveMessage[], draft: null as Draft | null, hasEnded: false };
  void (async () => {
    for (let next = await stream.read(); !next.done; next = await stream.read()) {
      const message: LiveMessage = JSON.parse(Buffer.from(next.value).toString().slice(6));
      page.heard.push(message);
      if (message.type === "draft") page.draft = draftAfter(page.draft, message);
    }
    page.hasEnded = true;
  })();
  await eventually(() => expect(page.heard).not.toEqual([]));
  return Object.assign(page, {
    types: () => page.heard.map(({ type }) => type),
    text: () => page.draft?.content.files[0].text,
    people: () => page.heard.findLast((message) => message.type === "people")?.people,
    leave: () => stream.cancel(),
  });
}

async function guestAt(options: { version?: number; days?: number } = {}) {
  const link = must(await createLink(owner, { slug, access: "comment", ...options }));
  return { link, page: await listen(() => identifyGuest(link.token, new Headers())) };
}

it("opens with the whole draft, then sends each save as a patch and other events as a nudge", async () => {
  const page = await listen(() => owner);
  await eventually(() => expect(page.text()).toContain("tide tables"));
  must(await buildVersion(owner, { slug: "winds", note: "" }));
  await edit(slug, "tide tables", "sea charts");
  const { revision, content } = await draftOf(slug);
  await eventually(() => expect(page.draft).toEqual({ revision, content }));
  expect(page.heard.at(-1)).toMatchObject({
    patch: { edits: [[{ text: "You read sea charts.\n" }]] },
  });
  expect(page.types()).not.toContain("changed");

  must(await buildVersion(owner, { slug, note: "" }));
  await eventually(() => expect(page.types()).toContain("changed"));
});

it("notices what another process commits", async () => {
  const page = await listen(() => owner);
  await eventually(() => expect(page.draft).not.toBeNull());
  connect().exec(`
    INSERT INTO AuditEvent (action, actorId, designId, detail)
    SELECT 'design.unarchived', 'local-owner', id, '{}' FROM Design WHERE slug = 'tides'`);
  await eventually(() => expect(page.types()).toContain("changed"));
});

it("says who is here and where, lets nobody move another, and forgets whoever leaves", async () => {
  const [page, other] = [await listen(() => owner), await listen(() => author)];
  const seat = other.heard.find((message) => message.type === "hello")?.seat ?? "";
  const where = { label: "Prompt", field: "prompt" };
  must(await moveReader(author, { slug, seat, where }));
  must(await moveReader(owner, { slug, seat, where: { label: "Elsewhere", field: null } }));
  await eventually(() =>
    expect(page.people()?.[1]).toEqual({ id: "author", name: "Author", where }),
  );

  await other.leave();
  await eventually(() => expect(page.people()).toMatchObject([{ name: "Owner" }]));
});

it("opens to nobody who is not signed in, and to a guest only on their own design", async () => {
  const { token } = must(await createLink(owner, { slug: "winds", access: "edit" }));
  const open = (actor: Actor) =>
    openStream({ slug, whoIsThis: async () => ok(actor), signal: everyone.signal });
  expect(await open(NOBODY)).toMatchObject(refusal("signed_out"));
  expect(await open(await identifyGuest(token, new Headers()))).toMatchObject(refusal("forbidden"));
});

it.each<[string, (id: string) => Promise<unknown>]>([
  ["revoked", (id) => revokeLink(owner, { id })],
  ["to a design that is archived", () => archiveDesigns(owner, { slugs: [slug] })],
])("cuts off a guest whose link is %s, and nobody else", async (_, end) => {
  const [member, { link, page }] = [await listen(() => owner), await guestAt()];
  await end(link.id);
  await eventually(() => expect(page.hasEnded).toBe(true));
  expect(page.heard.at(-1)).toMatchObject({ type: "cut-off", failure: { code: "signed_out" } });
  expect(member.hasEnded).toBe(false);
});

it("sends a guest no save that was made after their link expired", async () => {
  const { page } = await guestAt({ days: 1 });
  await eventually(() => expect(page.draft).not.toBeNull());
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 2 * 86_400_000);
  await edit(slug, "tide tables", "sea charts");
  await eventually(() => expect(page.hasEnded).toBe(true)).finally(() => clock.mockRestore());
  expect(page.text()).toContain("tide tables");
});

it("cuts off a member who is removed, before the next save reaches them", async () => {
  let who = author;
  const page = await listen(() => who);
  await eventually(() => expect(page.draft).not.toBeNull());
  who = NOBODY;
  const removal = { action: "member.removed", name: "Author", role: "editor" } as const;
  await transaction(async (tx) => ok(await recordEvent(tx, owner, null, removal)));
  await edit(slug, "tide tables", "sea charts");
  await eventually(() => expect(page.hasEnded).toBe(true));
  expect(page.text()).toContain("tide tables");
});

it("tells a version's guest nothing of the draft, its people or its threads", async () => {
  must(await buildVersion(owner, { slug, note: "" }));
  const [member, { page }] = [await listen(() => owner), await guestAt({ version: 1 })];
  const { id: designId } = await db().design.findUniqueOrThrow({ where: { slug } });
  const commentOn = (version: number | null) =>
    transaction(async (tx) => {
      const thread = `on ${version}`;
      await tx.thread.create({ data: { id: thread, designId, version, anchor: "{}" } });
      return ok(await recordEvent(tx, owner, designId, { action: "comment.added", thread }));
    });

  await commentOn(null);
  await edit(slug, "tide tables", "sea charts");
  must(await buildVersion(owner, { slug, note: "" }));
  await edit(slug, "sea charts", "the stars");
  await eventually(() => expect(member.text()).toContain("the stars"));
  await commentOn(1);
  await eventually(() => expect(page.types()).toContain("changed"));
  expect(page.types().filter((type) => type !== "heartbeat")).toEqual(["hello", "changed"]);
  expect(member.people()).toHaveLength(1);
});
