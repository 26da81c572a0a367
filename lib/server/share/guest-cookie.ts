import { isBehindTls } from "../account/studio-mode";

const NAME = "muster.guest";
const IN_HEADER = /(?:^|;\s*)muster\.guest=([\w-]+)/;
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** The browser sends it under this one link only, and no script can read it. */
export function guestCookie(token: string) {
  return {
    name: NAME,
    secure: isBehindTls(),
    httpOnly: true,
    sameSite: "lax",
    path: `/s/${token}`,
    maxAge: YEAR_SECONDS,
  } as const;
}

export function guestSecretIn(headers: Pick<Headers, "get">): string | null {
  return IN_HEADER.exec(headers.get("cookie") ?? "")?.[1] ?? null;
}
