import { beforeEach, expect, it } from "vitest";
import { accountOf, invite, setUpOwner, teamForEachTest, whoIs } from "@/test/accounts";
import { auditTrail, connect, must, owner, refusal } from "@/test/studio";
import { NOBODY } from "../actor/actor";
import { db } from "../database/client";
import { acceptInvitation } from "./accept-invitation";
import { getInvitation } from "./get-invitation";
import { inviteMember } from "./invite-member";
import { listMembers } from "./list-members";
import { revokeInvitation } from "./revoke-invitation";

teamForEachTest();
beforeEach(async () => void (await setUpOwner()));

const accept = (token: string, name = "Reviewer") =>
  acceptInvitation(NOBODY, { ...accountOf(name), token });

it("gives the role of the invitation, whatever else is asked for", async () => {
  const { token } = await invite("reviewer");
  expect(must(await getInvitation(NOBODY, { token }))).toEqual({
    name: "Newcomer",
    role: "reviewer",
  });
  const greedy = { ...accountOf("Reviewer"), token, role: "owner" };
  expect(await whoIs(must(await acceptInvitation(NOBODY, greedy)))).toMatchObject({
    role: "reviewer",
  });
  expect(await auditTrail()).toEqual(["member.joined", "invitation.created", "member.joined"]);
});

it("links to the public address, and stores no token", async () => {
  const { link } = must(await inviteMember(owner, { name: "Newcomer", role: "viewer" }));
  const [, token = ""] = /^https:\/\/studio\.test\/invitation\/([\w-]{32})$/.exec(link) ?? [];
  expect(connect().serialize().includes(token)).toBe(false);
});

it("lets in one of those who use a link at once", async () => {
  const { token } = await invite("editor");
  const results = await Promise.all(
    ["First", "Second", "Third"].map((name) => accept(token, name)),
  );
  expect(results.filter(({ ok }) => ok)).toHaveLength(1);
  expect(await db().actor.count({ where: { role: "editor" } })).toBe(1);
});

it("answers a used, a revoked, an expired and an invented link alike", async () => {
  const [used, revoked, expired] = [
    await invite("viewer"),
    await invite("viewer"),
    await invite("viewer"),
  ];
  must(await accept(used.token, "Viewer"));
  must(await revokeInvitation(owner, revoked));
  await db().invitation.update({ where: { id: expired.id }, data: { expiresAt: new Date() } });

  const invented = await accept("invented");
  expect(invented).toMatchObject(refusal("not_found"));
  for (const { token } of [used, revoked, expired]) {
    expect([await accept(token), must(await getInvitation(NOBODY, { token }))]).toEqual([
      invented,
      null,
    ]);
  }
  expect(must(await listMembers(owner, {})).invitations).toEqual([]);
});

it("refuses a member's address, and keeps the invitation for another try", async () => {
  const { token } = await invite("viewer");
  expect(await accept(token, "FOUNDER")).toMatchObject(refusal("name_taken"));
  expect(await accept(token)).toMatchObject({ ok: true });
});
