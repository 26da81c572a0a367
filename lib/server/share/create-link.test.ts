import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { guestAt, holderOf, share } from "@/test/guests";
import {
  addAgents,
  auditTrail,
  must,
  owner,
  refusal,
  release,
  studioForEachTest,
} from "@/test/studio";
import { NOBODY } from "../actor/actor";
import { db } from "../database/client";
import { archiveDesigns } from "../design/archive-designs";
import { unarchiveDesigns } from "../design/unarchive-designs";
import { createLink } from "./create-link";
import { listLinks } from "./list-links";
import { revokeLink } from "./revoke-link";

const slug = "pilot";
const links = async () => must(await listLinks(owner, { slug }));

studioForEachTest();
beforeEach(() => addAgents(slug));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test("a link has 192 random bits, and stands under the public URL where there is one", async () => {
  const local = await share({ slug, access: "view" });
  expect(Buffer.from(local.token, "base64url")).toHaveLength(24);
  expect(local.address).toBe(`/s/${local.token}`);

  vi.stubEnv("MUSTER_URL", "https://muster.test");
  const { token, address } = await share({ slug, access: "view" });
  expect(token).not.toBe(local.token);
  expect(address).toBe(`https://muster.test/s/${token}`);
});

test("the audit log tells of a link without its token", async () => {
  const { id, token } = await share({ slug, access: "comment" });
  must(await revokeLink(owner, { id }));
  must(await revokeLink(owner, { id }));
  expect((await auditTrail()).slice(-2)).toEqual(["link.created", "link.revoked"]);
  expect(JSON.stringify(await db().auditEvent.findMany())).not.toContain(token);
});

test("a version must exist to be shared, and cannot be edited", async () => {
  const input = { slug, version: 1, access: "comment" } as const;
  expect(await createLink(owner, input)).toMatchObject(refusal("not_found"));
  await release(slug);
  expect(await createLink(owner, { ...input, access: "edit" })).toMatchObject(refusal("invalid"));
  expect((await holderOf(await share(input))).link).toMatchObject({ version: 1 });
});

test("the holder of a revoked, an expired or an invented link is nobody", async () => {
  const revoked = await share({ slug, access: "edit", days: null });
  const expiring = await share({ slug, access: "edit", days: 1 });
  const lasting = await share({ slug, access: "edit", days: null });
  must(await revokeLink(owner, { id: revoked.id }));
  expect((await holderOf(expiring)).link).toBeDefined();

  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 86_400_000 });
  for (const link of [revoked, expiring, { token: "invented" }, { token: "" }]) {
    expect(await holderOf(link)).toEqual(NOBODY);
  }
  const states = new Map((await links()).map(({ id, state, address }) => [id, [state, address]]));
  expect([revoked, expiring, lasting].map(({ id }) => states.get(id))).toEqual([
    ["revoked", null],
    ["expired", null],
    ["open", lasting.address],
  ]);
});

test("a link pauses while its design is archived", async () => {
  const link = await share({ slug, access: "view" });
  must(await archiveDesigns(owner, { slugs: [slug] }));
  expect(await holderOf(link)).toEqual(NOBODY);
  expect(await links()).toMatchObject([{ state: "paused" }]);
  expect(await createLink(owner, { slug, access: "view" })).toMatchObject(refusal("archived"));
  must(await unarchiveDesigns(owner, { slugs: [slug] }));
  expect((await holderOf(link)).link).toBeDefined();
});

test("a link pauses while its maker may not edit, and ends when they leave", async () => {
  const maker = { id: "author", kind: "person", role: "editor", name: "Author" } as const;
  await db().actor.create({ data: maker });
  const link = await share({ slug, access: "edit" }, maker);

  await db().actor.update({ where: { id: maker.id }, data: { role: "viewer" } });
  expect(await holderOf(link)).toEqual(NOBODY);
  expect(await links()).toMatchObject([{ state: "paused" }]);

  const left = { role: "editor", removedAt: new Date() } as const;
  await db().actor.update({ where: { id: maker.id }, data: left });
  expect(await holderOf(link)).toEqual(NOBODY);
  expect(await links()).toMatchObject([{ state: "revoked" }]);
});

test("the list says who came in, and a guest who may edit can neither read nor add to it", async () => {
  const link = await share({ slug, access: "edit" });
  const guest = await guestAt(link, "访客");
  expect(await links()).toMatchObject([{ creator: "Owner", guests: ["访客"] }]);
  expect(await listLinks(guest, { slug })).toMatchObject(refusal("forbidden"));
  expect(await createLink(guest, { slug, access: "edit" })).toMatchObject(refusal("forbidden"));
  expect(await revokeLink(guest, { id: link.id })).toMatchObject(refusal("forbidden"));
});
