import { isBehindTls } from "./studio-mode";

export const COOKIE_PREFIX = "muster";
export const SESSION_SECONDS = 30 * 24 * 60 * 60;

/** The cookie that better-auth reads, described here so that a door need not load it. */
export function sessionCookie() {
  const secure = isBehindTls();
  return {
    name: `${secure ? "__Secure-" : ""}${COOKIE_PREFIX}.session_token`,
    secure,
    httpOnly: true,
    sameSite: "lax",
    path: "/",
    maxAge: SESSION_SECONDS,
  } as const;
}
