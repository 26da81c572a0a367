import { z } from "zod";
import { emailSchema } from "@/lib/people/credentials";
import { fail, ok, type Result } from "@/lib/result";
import { defineUseCase } from "../use-case";
import { limitAttempts } from "./limit-attempts";
import { studioMode } from "./studio-mode";
import { TEAM_ONLY } from "./team-only";

export interface SignedIn {
  /** The session cookie's value. It goes into the cookie, and never to the page. */
  session: string;
}

export const signIn = defineUseCase({
  permission: "enter",
  input: z.object({
    email: emailSchema,
    password: z.string(),
    /** Supplied by the door, from the connection. */
    caller: z.object({ peer: z.string(), client: z.string() }),
  }),
  async run(_, { email, password, caller }) {
    if (!studioMode().isTeam) return TEAM_ONLY;
    return limitAttempts({ account: email, ...caller }, () => enter(email, password));
  },
});

/** An unknown address gets the same answer as a wrong password, after the same work. */
export async function enter(email: string, password: string): Promise<Result<SignedIn>> {
  const session = await (await import("./sessions")).startSession(email, password);
  return session
    ? ok({ session })
    : fail("invalid", "The address or the password is wrong.", "Check both and try again.");
}
