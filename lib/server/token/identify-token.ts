import { fail, ok, type Result } from "@/lib/result";
import { hashSecret } from "../account/random-secret";
import { studioMode } from "../account/studio-mode";
import { type Actor, LOCAL_OWNER } from "../actor/actor";
import { db } from "../database/client";
import { actorOf, stateOf, WITH_ACTORS } from "./stored-token";

const HOW_TO_SEND = "Send it as `Authorization: Bearer TOKEN`.";
const HOW_TO_GET = "An owner can make one under Settings, API tokens.";

/** Alone no token is needed, but one that is sent must be good, so that a script learns of it. */
export async function identifyToken(authorization: string | null): Promise<Result<Actor>> {
  if (authorization === null) {
    if (!studioMode().isTeam) return ok(LOCAL_OWNER);
    return fail("signed_out", "This request needs a token.", `${HOW_TO_GET} ${HOW_TO_SEND}`);
  }
  const secret = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  if (!secret) {
    return fail("signed_out", "The `Authorization` header holds no token.", HOW_TO_SEND);
  }
  const token = await db().apiToken.findUnique({
    where: { secretHash: hashSecret(secret) },
    include: WITH_ACTORS,
  });
  if (!token) {
    const remedy = `Check that it was copied whole. ${HOW_TO_GET}`;
    return fail("signed_out", "This studio has no such token.", remedy);
  }
  const state = stateOf(token);
  if (state === "active") return ok(actorOf(token));
  const message = state === "expired" ? "This token has expired." : "This token was revoked.";
  return fail("signed_out", message, HOW_TO_GET);
}
