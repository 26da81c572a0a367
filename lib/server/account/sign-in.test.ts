import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import {
  accountOf,
  join,
  PASSWORD,
  setUpOwner,
  signInAs,
  teamForEachTest,
  whoIs,
} from "@/test/accounts";
import { must, owner, refusal } from "@/test/studio";
import { NOBODY } from "../actor/actor";
import { db } from "../database/client";
import { changeName } from "./change-name";
import { changePassword } from "./change-password";
import { resetPassword } from "./reset-password";
import { signOut } from "./sign-out";

teamForEachTest();
beforeEach(async () => void (await setUpOwner()));

const NEW_PASSWORD = " 新しい password ";

describe("signing in", () => {
  it("takes the address in any case", async () => {
    expect(await whoIs(must(await signInAs(" FOUNDER")))).toMatchObject({ name: "Founder" });
  });

  it("says the same of an unknown address as of a wrong password", async () => {
    const wrong = await signInAs("Founder", "not the password");
    expect(wrong).toMatchObject(refusal("invalid"));
    expect(await signInAs("Unknown")).toEqual(wrong);
    expect(await signInAs("Founder", "x".repeat(5_000))).toEqual(wrong);
  });

  it.each(["Founder", "Unknown"])(
    "allows five guesses at %s, from anywhere and at once",
    async (name) => {
      const guesses = Array.from({ length: 8 }, (_, n) => signInAs(name, "wrong", `192.0.2.${n}`));
      const codes = (await Promise.all(guesses)).map((result) => !result.ok && result.error.code);
      expect(codes).toEqual([...Array(5).fill("invalid"), ...Array(3).fill("limit")]);
      expect(await signInAs(name, PASSWORD, "192.0.2.99")).toMatchObject(refusal("limit"));
    },
  );

  it("is not fooled by a token from the database, or by one that has expired", async () => {
    const signedIn = must(await signInAs("Founder"));
    const [token = ""] = signedIn.session.split(".");
    expect(await db().session.count({ where: { token } })).toBe(1);
    expect(await whoIs({ session: token })).toEqual(NOBODY);

    onTestFinished(() => void vi.useRealTimers());
    vi.setSystemTime(Date.now() + 31 * 86_400_000);
    expect(await whoIs(signedIn)).toEqual(NOBODY);
  });
});

describe("a member", () => {
  it("signs out of one browser and stays in the other", async () => {
    const [here, there] = [await join("viewer", "Viewer"), must(await signInAs("Viewer"))];
    must(await signOut(await whoIs(here), {}));
    expect([await whoIs(here), await whoIs(there)]).toMatchObject([NOBODY, { name: "Viewer" }]);
  });

  it("changes their name, to one line of visible text", async () => {
    const here = await join("viewer", "Viewer");
    must(await changeName(await whoIs(here), { name: " 读者\n\u202e<b> " }));
    expect((await whoIs(here)).name).toBe("读者 <b>");
    expect(await changeName(await whoIs(here), { name: "\u200b " })).toMatchObject(
      refusal("invalid"),
    );
  });

  it("changes their password by giving the old one, which signs out their other browsers", async () => {
    const [here, there] = [await join("viewer", "Viewer"), must(await signInAs("Viewer"))];
    const change = async (current: string, password: string) =>
      changePassword(await whoIs(here), { current, password });
    expect(await change("wrong", NEW_PASSWORD)).toMatchObject(refusal("invalid"));
    expect(await change(PASSWORD, "short")).toMatchObject(refusal("invalid"));
    must(await change(PASSWORD, NEW_PASSWORD));

    expect([await whoIs(here), await whoIs(there)]).toMatchObject([{ name: "Viewer" }, NOBODY]);
    expect(await signInAs("Viewer")).toMatchObject(refusal("invalid"));
    expect(await signInAs("Viewer", NEW_PASSWORD)).toMatchObject({ ok: true });
  });

  it("is signed out everywhere when their password is reset, and nobody else is", async () => {
    const [viewer, founder] = [await join("viewer", "Viewer"), must(await signInAs("Founder"))];
    const { password } = must(await resetPassword(owner, accountOf("Viewer")));
    expect([await whoIs(viewer), await whoIs(founder)]).toMatchObject([NOBODY, { id: owner.id }]);
    expect(await signInAs("Viewer")).toMatchObject(refusal("invalid"));
    expect(await signInAs("Viewer", password)).toMatchObject({ ok: true });
    expect(await resetPassword(owner, accountOf("Unknown"))).toMatchObject(refusal("not_found"));
  });
});
