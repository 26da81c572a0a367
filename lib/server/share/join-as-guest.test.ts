import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { guestAt, holderOf, joinAt, share } from "@/test/guests";
import { addAgents, must, refusal, studioForEachTest } from "@/test/studio";
import { may, NOBODY } from "../actor/actor";
import { db } from "../database/client";
import { GUEST_LIMITS, joinAsGuest } from "./join-as-guest";

const COMMENT = { slug: "pilot", access: "comment" } as const;
const LIMITS = { ...GUEST_LIMITS };
const name = "Guest";

studioForEachTest();
beforeEach(() => addAgents("pilot"));
afterEach(() => {
  vi.useRealTimers();
  Object.assign(GUEST_LIMITS, LIMITS);
});

test("a guest only reads until they give a name", async () => {
  const link = await share(COMMENT);
  expect(may(await holderOf(link), "comment")).toBe(false);
  const guest = await guestAt(link, "  A\nGuest ");
  expect(guest).toMatchObject({ kind: "guest", name: "A Guest", link: { id: link.id } });
  expect([may(guest, "comment"), may(guest, "edit")]).toEqual([true, false]);
  expect(await joinAsGuest(guest, { name })).toMatchObject(refusal("conflict"));
});

test("the cookie is for that link alone, and the studio keeps only its hash", async () => {
  const [link, other] = [await share(COMMENT), await share({ ...COMMENT, access: "edit" })];
  const { cookie } = must(await joinAsGuest(await holderOf(link), { name }));
  expect(cookie).toMatchObject({ httpOnly: true, sameSite: "lax", path: `/s/${link.token}` });
  expect(JSON.stringify(await db().guest.findMany())).not.toContain(cookie.value);
  expect((await holderOf(other, await joinAt(link))).id).toBe(NOBODY.id);
});

test("a name is refused at a link to view, without a link, and when it is blank or long", async () => {
  const viewer = await holderOf(await share({ ...COMMENT, access: "view" }));
  expect(await joinAsGuest(viewer, { name })).toMatchObject(refusal("forbidden"));
  expect(await joinAsGuest(NOBODY, { name })).toMatchObject(refusal("not_found"));
  const holder = await holderOf(await share(COMMENT));
  for (const bad of [" \u200b", "x".repeat(81)]) {
    expect(await joinAsGuest(holder, { name: bad })).toMatchObject(refusal("invalid"));
  }
});

test("a link takes only so many guests at once and in all, whatever other links take", async () => {
  Object.assign(GUEST_LIMITS, { inWindow: 2, atLink: 3 });
  const holder = await holderOf(await share(COMMENT));
  const rush = await Promise.all([1, 2, 3, 4].map(() => joinAsGuest(holder, { name })));
  expect(rush.filter(({ ok }) => ok)).toHaveLength(2);
  expect((await guestAt(await share(COMMENT))).name).toBe(name);

  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 11 * 60_000 });
  must(await joinAsGuest(holder, { name }));
  expect(await joinAsGuest(holder, { name })).toMatchObject({
    error: { code: "limit", message: "A link takes at most 3 guests." },
  });
});
