import { beforeEach, expect, it } from "vitest";
import {
  accountOf,
  invite,
  join,
  setUpOwner,
  signInAs,
  teamForEachTest,
  whoIs,
} from "@/test/accounts";
import { addAgents, must, owner, refusal } from "@/test/studio";
import { NOBODY } from "../actor/actor";
import { db } from "../database/client";
import { identifyGuest } from "../share/identify-guest";
import { buildVersion } from "../version/build-version";
import { acceptInvitation } from "./accept-invitation";
import { changeRole } from "./change-role";
import { getInvitation } from "./get-invitation";
import { listMembers } from "./list-members";
import { listPeople } from "./list-people";
import { removeMember } from "./remove-member";

teamForEachTest();
beforeEach(async () => void (await setUpOwner()));

it("ends a removed member's sign-ins, keeps their name, and lets them be invited again", async () => {
  const browser = await join("editor", "Author");
  const author = await whoIs(browser);
  await addAgents("tides");
  must(await buildVersion(author, { slug: "tides" }));
  must(await removeMember(owner, author));

  expect(await whoIs(browser)).toEqual(NOBODY);
  expect(await signInAs("Author")).toMatchObject(refusal("invalid"));
  expect(must(await listPeople(owner, {}))).toEqual([
    { id: owner.id, name: "Founder", role: "owner" },
  ]);
  expect((await db().version.findFirstOrThrow().author()).name).toBe("Author");
  expect(await changeRole(owner, { id: author.id, role: "owner" })).toMatchObject(
    refusal("not_found"),
  );

  const { token } = await invite("viewer");
  const again = must(await acceptInvitation(NOBODY, { ...accountOf("Author"), token }));
  expect(await whoIs(again)).toMatchObject({ role: "viewer" });
  expect(await whoIs(browser)).toEqual(NOBODY);
});

it("closes the share links of a removed member", async () => {
  const { id: creatorId } = await whoIs(await join("editor", "Author"));
  await addAgents("tides");
  const { id: designId } = await db().design.findFirstOrThrow();
  await db().shareLink.create({
    data: { id: "link", token: "token", access: "edit", designId, creatorId },
  });
  expect(await identifyGuest("token", new Headers())).toHaveProperty("link");
  must(await removeMember(owner, { id: creatorId }));
  expect(await identifyGuest("token", new Headers())).toEqual(NOBODY);
});

it("changes a role for the sign-ins that are open", async () => {
  const browser = await join("editor", "Author");
  must(await changeRole(owner, { ...(await whoIs(browser)), role: "viewer" }));
  expect((await whoIs(browser)).role).toBe("viewer");
});

it.each([
  ["removed", removeMember],
  ["demoted", changeRole],
])("withdraws the invitations of an owner who is %s", async (_, oust) => {
  const second = await whoIs(await join("owner", "Second"));
  const [theirs, ours] = [await invite("owner", second), await invite("viewer")];
  must(await oust(owner, { id: second.id, role: "editor" }));
  expect(must(await getInvitation(NOBODY, theirs))).toBeNull();
  expect(must(await getInvitation(NOBODY, ours))).toMatchObject({ role: "viewer" });
});

it("never leaves the studio without an owner, even when two oust each other at once", async () => {
  expect(await removeMember(owner, owner)).toMatchObject(refusal("conflict"));
  expect(await changeRole(owner, { ...owner, role: "editor" })).toMatchObject(refusal("conflict"));
  expect(await signInAs("Founder")).toMatchObject({ ok: true });

  const second = await whoIs(await join("owner", "Second"));
  await Promise.all([
    removeMember(owner, second),
    changeRole(second, { ...owner, role: "viewer" }),
  ]);
  expect(must(await listPeople(owner, {})).filter(({ role }) => role === "owner")).toHaveLength(1);
});

it("shows others' addresses and the invitations to owners only", async () => {
  const editor = await whoIs(await join("editor", "Author"));
  await invite("viewer");
  expect(must(await listMembers(editor, {}))).toMatchObject({
    members: [{ email: null }, { email: "author@studio.test" }],
    invitations: [],
  });
  expect(must(await listMembers(owner, {}))).toMatchObject({
    members: [{ email: "founder@studio.test" }, { email: "author@studio.test" }],
    invitations: [{ name: "Newcomer", role: "viewer" }],
  });
});
