import path from "node:path";
import { afterEach, beforeEach } from "vitest";
import type { Role } from "@/lib/people/roles";
import { sessionCookie } from "@/lib/server/account/session-cookie";
import { type SignedIn, signIn } from "@/lib/server/account/sign-in";
import { setStudioMode } from "@/lib/server/account/studio-mode";
import { type Actor, NOBODY } from "@/lib/server/actor/actor";
import { identify } from "@/lib/server/actor/identify";
import { databaseFile } from "@/lib/server/database/location";
import { inviteMember } from "@/lib/server/member/invite-member";
import { PASSWORD, seedMember } from "./seed-member";
import { must, owner, studioForEachTest } from "./studio";

export { PASSWORD };

/** Gives each test of the file an empty studio that was started with --url. */
export function teamForEachTest(): void {
  studioForEachTest();
  beforeEach(() => setStudioMode({ isTeam: true, publicUrl: "https://studio.test" }));
  afterEach(() => {
    setStudioMode({ isTeam: false, publicUrl: null });
    globalThis.musterAttempts?.clear();
  });
}

export function accountOf(name: string) {
  return { name, email: `${name.toLowerCase()}@studio.test`, password: PASSWORD };
}

/** Whom the studio takes a browser with this sign-in for. */
export async function whoIs({ session }: SignedIn): Promise<Actor> {
  const cookie = `${sessionCookie().name}=${encodeURIComponent(session)}`;
  return must(await identify(new Headers({ host: "localhost", cookie })));
}

export function setUpOwner(): Promise<SignedIn> {
  return join("owner", "Founder");
}

export async function invite(role: Role, by = owner) {
  const { id, link } = must(await inviteMember(by, { name: "Newcomer", role }));
  return { id, token: link.slice(link.lastIndexOf("/") + 1) };
}

/** A member who is signed in, without an invitation or a run of scrypt. */
export async function join(role: Role, name: string): Promise<SignedIn> {
  return { session: await seedMember(path.dirname(databaseFile()), { ...accountOf(name), role }) };
}

export function signInAs(name: string, password = PASSWORD, client = "192.0.2.1") {
  const { email } = accountOf(name);
  return signIn(NOBODY, { email, password, caller: { peer: "127.0.0.1", client } });
}
