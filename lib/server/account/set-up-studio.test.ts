import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { accountOf, teamForEachTest, whoIs } from "@/test/accounts";
import { addAgents, must, owner, refusal, release } from "@/test/studio";
import { NOBODY } from "../actor/actor";
import { db } from "../database/client";
import { hasAccounts } from "../database/has-accounts";
import { databaseFile } from "../database/location";
import { getEntrance } from "./get-entrance";
import { setUpStudio } from "./set-up-studio";
import { issueSetupCode } from "./setup-code";
import { setStudioMode } from "./studio-mode";

teamForEachTest();

const setUpOwner = async () =>
  must(await setUpStudio(NOBODY, { ...accountOf("Founder"), code: issueSetupCode() }));

it("makes the first owner the author of what was made alone", async () => {
  await addAgents("tides");
  await release("tides");
  expect([must(await getEntrance(NOBODY, {})), hasAccounts()]).toEqual(["setup", false]);

  expect(await whoIs(await setUpOwner())).toMatchObject({ id: owner.id, role: "owner" });
  expect((await db().version.findFirstOrThrow().author()).name).toBe("Founder");
  expect([must(await getEntrance(NOBODY, {})), hasAccounts()]).toEqual(["sign-in", true]);
});

it("takes only the latest code, however it is spaced or cased", async () => {
  const [stale, code] = [issueSetupCode(), issueSetupCode()];
  const attempt = (code: string) => setUpStudio(NOBODY, { ...accountOf("Founder"), code });
  for (const wrong of ["", stale, code.slice(1), process.env.MUSTER_SETUP_HASH ?? ""]) {
    expect(await attempt(wrong)).toMatchObject(refusal("invalid"));
  }
  expect(await attempt(` ${code.toLowerCase().replaceAll("-", " ")}\n`)).toMatchObject({
    ok: true,
  });
});

it("lets one of those who use the code at once be the owner, and nobody later", async () => {
  const code = issueSetupCode();
  const attempt = (name: string) => setUpStudio(NOBODY, { ...accountOf(name), code });
  const results = await Promise.all(["First", "Second", "Third"].map(attempt));
  expect(results.filter(({ ok }) => ok)).toHaveLength(1);
  expect(await attempt("Late")).toMatchObject(refusal("conflict"));
  const [user, ...others] = await db().user.findMany({ include: { actor: true } });
  expect([user?.actor.name, others]).toEqual([user?.name, []]);
});

it("makes no account in a studio that runs alone", async () => {
  setStudioMode({ isTeam: false, publicUrl: null });
  const input = { ...accountOf("Founder"), code: issueSetupCode() };
  expect(await setUpStudio(NOBODY, input)).toMatchObject(refusal("unavailable"));
});

it.skipIf(process.platform === "win32")(
  "keeps the secret where only its owner reads it",
  async () => {
    await setUpOwner();
    const { mode } = fs.statSync(path.join(path.dirname(databaseFile()), "secret"));
    expect(mode & 0o777).toBe(0o600);
  },
);
