import { fail, ok, type Result } from "@/lib/result";
import { identifyMember } from "../account/identify-member";
import { studioMode } from "../account/studio-mode";
import { identifyGuest } from "../share/identify-guest";
import { identifyToken } from "../token/identify-token";
import { type Actor, LOCAL_OWNER } from "./actor";
import { LINK_HEADER } from "./own-headers";
import { refuseRequest } from "./refuse-request";

/** The one answer to "who is this?" for a web request. Tokens open the API, and nothing else does. */
export async function identify(
  headers: Pick<Headers, "get">,
  door: "browser" | "api" = "browser",
): Promise<Result<Actor>> {
  const refusal = refuseRequest(headers);
  if (refusal) return fail("forbidden", "The request was refused.", refusal);
  if (door === "api") return identifyToken(headers.get("authorization"));
  // Under a share link even a member is its guest, and so sees what its guests see.
  const token = headers.get(LINK_HEADER);
  if (token !== null) return ok(await identifyGuest(token, headers));
  return ok(studioMode().isTeam ? await identifyMember(headers) : LOCAL_OWNER);
}
