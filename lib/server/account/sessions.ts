// All that the studio asks of better-auth's sessions. It is imported on demand, so that a studio
// without a team never loads it, and none of its HTTP endpoints is mounted.
import { prismaAdapter } from "better-auth/adapters/prisma";
import { isAPIError } from "better-auth/api";
import { parseSetCookieHeader } from "better-auth/cookies";
import { betterAuth } from "better-auth/minimal";
import { LONGEST_PASSWORD } from "@/lib/people/password-length";
import { connection, db } from "../database/client";
import { COOKIE_PREFIX, SESSION_SECONDS, sessionCookie } from "./session-cookie";
import { signingSecret } from "./signing-secret";
import { isBehindTls, studioMode } from "./studio-mode";

function createAuth() {
  // With an endpoint, the environment could turn telemetry on over the option below.
  delete process.env.BETTER_AUTH_TELEMETRY_ENDPOINT;
  return betterAuth({
    baseURL: studioMode().publicUrl ?? "http://localhost",
    secret: signingSecret(),
    database: prismaAdapter(db(), { provider: "sqlite" }),
    emailAndPassword: { enabled: true, disableSignUp: true, maxPasswordLength: LONGEST_PASSWORD },
    // Rendering a page cannot renew a cookie, so a sign-in has a fixed length.
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    advanced: { cookiePrefix: COOKIE_PREFIX, useSecureCookies: isBehindTls() },
    telemetry: { enabled: false },
    logger: { level: "error" },
  });
}

const auths = new WeakMap<object, ReturnType<typeof createAuth>>();

function auth(): ReturnType<typeof createAuth> {
  const known = auths.get(connection()) ?? createAuth();
  auths.set(connection(), known);
  return known;
}

/** The value for the session cookie, or null unless the address and the password belong together. */
export async function startSession(email: string, password: string): Promise<string | null> {
  try {
    const { headers } = await auth().api.signInEmail({
      body: { email, password },
      returnHeaders: true,
    });
    const cookies = parseSetCookieHeader(headers.get("set-cookie") ?? "");
    return cookies.get(sessionCookie().name)?.value ?? null;
  } catch (error) {
    if (isAPIError(error) && error.statusCode < 500) return null;
    throw error;
  }
}

/** Reads the database every time, so that a sign-in which was ended stops at once. */
export async function findSession(cookie: string): Promise<{ id: string; userId: string } | null> {
  const found = await auth().api.getSession({ headers: new Headers({ cookie }) });
  return found?.session ?? null;
}
