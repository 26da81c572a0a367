import { fail, ok, type Result } from "@/lib/result";
import { type Actor, LOCAL_OWNER } from "./actor";
import { refuseRequest } from "./refuse-request";

/** The one answer to "who is this?" for a web request. */
export async function identify(headers: Pick<Headers, "get">): Promise<Result<Actor>> {
  const refusal = refuseRequest(headers);
  return refusal ? fail("forbidden", "The request was refused.", refusal) : ok(LOCAL_OWNER);
}
