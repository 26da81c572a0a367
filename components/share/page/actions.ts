"use server";

import { cookies } from "next/headers";
import { ok, type Result } from "@/lib/result";
import { joinAsGuest } from "@/lib/server/share/join-as-guest";
import { asAction } from "../../door";

/** The secret goes into the cookie, and never to the page's scripts. */
export async function joinAction(input: { name: string }): Promise<Result<null>> {
  const joined = await asAction(joinAsGuest)(input);
  if (!joined.ok) return joined;
  (await cookies()).set(joined.value.cookie);
  return ok(null);
}
