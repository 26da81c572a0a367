import { type NextRequest, NextResponse } from "next/server";
import { isApiPath } from "@/lib/api/match-path";
import { pagePolicy } from "@/lib/content-policy";
import { signInPath } from "@/lib/people/return-path";
import { describeFailure } from "@/lib/result";
import { sessionCookie } from "@/lib/server/account/session-cookie";
import { studioMode } from "@/lib/server/account/studio-mode";
import { LINK_HEADER, NONCE_HEADER, PAGE_HEADER } from "@/lib/server/actor/own-headers";
import { refuseRequest } from "@/lib/server/actor/refuse-request";
import { SIGNED_OUT } from "@/lib/server/actor/signed-out";

const SHARED_PATH = /^\/s\/([^/]+)/;
const OPEN_PATH = /^\/(sign-in$|setup$|icon\.svg$|invitation\/|s\/|_next\/)/;
const NO_PAGE = /^\/(api\/|_next\/static\/|icon\.svg$|s\/[^/]+\/(draft|events)$)/;
const POLICY_HEADER = "content-security-policy";

const BROKEN_ESCAPE = {
  code: "invalid",
  message: "This address has a broken % escape.",
  remedy: "Check it for a slip.",
} as const;

// Next holds back the whole body of a request that comes through here, so the API, which guards
// itself and limits a body as it arrives, comes only with a path that may not decode.
export const config = { matcher: "/((?!api/v1/[^%]*$).*)" };

export function proxy(request: NextRequest): NextResponse {
  const { pathname } = request.nextUrl;
  // Health checks come from load balancers and containers, under any Host.
  if (pathname === "/api/health") return pass(request);
  if (isApiPath(pathname)) {
    if (isDecodable(pathname)) return NextResponse.next();
    return NextResponse.json({ error: BROKEN_ESCAPE }, { status: 400 });
  }
  const refusal = refuseRequest(request.headers);
  if (refusal) return new NextResponse(refusal, { status: 403 });
  if (!isDecodable(pathname)) {
    return new NextResponse(describeFailure(BROKEN_ESCAPE), { status: 400 });
  }
  return turnAway(request) ?? pass(request);
}

/** A short cut for requests with no cookie at all. It is the use cases that guard the studio. */
function turnAway({ nextUrl, cookies, headers, method }: NextRequest): NextResponse | null {
  const { isTeam } = studioMode();
  if (!isTeam || cookies.has(sessionCookie().name) || OPEN_PATH.test(nextUrl.pathname)) return null;
  if (nextUrl.pathname.startsWith("/api/")) return NextResponse.json(SIGNED_OUT, { status: 401 });
  // A server action answers for itself, in a way that the page which called it can show.
  if (method === "POST" && headers.has("next-action")) return null;
  return NextResponse.redirect(
    new URL(signInPath(nextUrl.pathname + nextUrl.search), nextUrl),
    303,
  );
}

function pass({ nextUrl, headers: sent }: NextRequest): NextResponse {
  const headers = new Headers(sent);
  headers.set(PAGE_HEADER, nextUrl.pathname + nextUrl.search);
  const token = SHARED_PATH.exec(nextUrl.pathname)?.[1];
  if (token) headers.set(LINK_HEADER, token);
  else headers.delete(LINK_HEADER);
  // Next compares an action's Origin with this header, which reverse proxies fill in as they like.
  const { publicUrl } = studioMode();
  const isPublic = publicUrl !== null && sent.get("origin") === publicUrl;
  headers.set("x-forwarded-host", isPublic ? new URL(publicUrl).host : (sent.get("host") ?? ""));
  return NO_PAGE.test(nextUrl.pathname)
    ? NextResponse.next({ request: { headers } })
    : asPage(headers);
}

/** Next reads the nonce from the policy on the request, and puts it on each script that it writes. */
function asPage(headers: Headers): NextResponse {
  const nonce = btoa(crypto.randomUUID());
  const policy = pagePolicy(nonce, { isDevelopment: process.env.NODE_ENV === "development" });
  headers.set(NONCE_HEADER, nonce);
  headers.set(POLICY_HEADER, policy);
  return NextResponse.next({ request: { headers }, headers: { [POLICY_HEADER]: policy } });
}

/** Next answers 500 to a path that it cannot decode. */
function isDecodable(pathname: string): boolean {
  try {
    decodeURIComponent(pathname);
    return true;
  } catch {
    return false;
  }
}
