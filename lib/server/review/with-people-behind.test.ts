import { expect, it, onTestFinished } from "vitest";
import { join, setUpOwner, teamForEachTest, whoIs } from "@/test/accounts";
import { holderOf, joinAt, share } from "@/test/guests";
import { ask, decide, editAs } from "@/test/reviews";
import { addAgents, must, owner, refusal } from "@/test/studio";
import { slug } from "@/test/threads";
import { sessionCookie } from "../account/session-cookie";
import { assistMember } from "../mcp/assist-member";
import { getMcpSetup } from "../mcp/get-mcp-setup";
import { assist, enrolMcpActor } from "../mcp/mcp-actor";

teamForEachTest();

const AS_AUTHOR = { error: { message: expect.stringContaining("You are an author") } };

async function studioWithTwo() {
  await setUpOwner();
  await addAgents(slug);
  const signedIn = await join("editor", "Writer");
  const other = await whoIs(await join("reviewer", "Reader"));
  return { session: signedIn.session, writer: await whoIs(signedIn), other };
}

it("does not let a member approve what they wrote as a guest while signed in", async () => {
  const { session, writer, other } = await studioWithTwo();
  const link = await share({ slug, access: "edit" });
  const cookie = `${await joinAt(link)}; ${sessionCookie().name}=${encodeURIComponent(session)}`;
  const guest = await holderOf(link, cookie);
  expect(guest).toMatchObject({ kind: "guest", name: "Guest" });
  await editAs(guest, "UTC", "GMT");
  const review = await ask(owner, other);
  expect(await decide(writer, review)).toMatchObject(AS_AUTHOR);
  must(await decide(other, review));
});

it("does not let a member approve what their assistant wrote", async () => {
  const { writer, other } = await studioWithTwo();
  const { args } = must(await getMcpSetup(writer, {})).launch;
  expect(args.slice(-2)).toEqual(["--as", "writer@studio.test"]);
  onTestFinished(() => assist(null));
  expect(await assistMember("nobody@studio.test")).toMatchObject(refusal("not_found"));
  must(await assistMember("writer@studio.test"));
  await editAs(await enrolMcpActor(), "UTC", "GMT");
  const review = await ask(owner, other);
  expect(await decide(writer, review)).toMatchObject(AS_AUTHOR);
  must(await decide(other, review));
});
