"use server";

import { cookies, headers } from "next/headers";
import { ok, type Result } from "@/lib/result";
import { callerOf } from "@/lib/server/account/caller-of";
import { changeName } from "@/lib/server/account/change-name";
import { changePassword } from "@/lib/server/account/change-password";
import { sessionCookie } from "@/lib/server/account/session-cookie";
import { setUpStudio } from "@/lib/server/account/set-up-studio";
import { type SignedIn, signIn } from "@/lib/server/account/sign-in";
import { signOut } from "@/lib/server/account/sign-out";
import { acceptInvitation } from "@/lib/server/member/accept-invitation";
import { type Action, asAction } from "../door";

/** Puts the new session in its cookie, out of reach of the page's scripts. */
function withCookie<Input>(enter: Action<Input, SignedIn>): Action<Input, null> {
  return async (input) => {
    const entered = await enter(input);
    if (!entered.ok) return entered;
    (await cookies()).set({ ...sessionCookie(), value: entered.value.session });
    return ok(null);
  };
}

export const setUpAction = withCookie(asAction(setUpStudio));
export const acceptInvitationAction = withCookie(asAction(acceptInvitation));
export const signInAction = withCookie(async (input: { email: string; password: string }) =>
  asAction(signIn)({ ...input, caller: callerOf(await headers()) }),
);
export const changeNameAction = asAction(changeName);
export const changePasswordAction = asAction(changePassword);

export async function signOutAction(): Promise<Result<null>> {
  const result = await asAction(signOut)({});
  if (result.ok) (await cookies()).set({ ...sessionCookie(), value: "", maxAge: 0 });
  return result;
}
