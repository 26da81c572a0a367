import { type NextRequest, NextResponse } from "next/server";
import { refuseRequest } from "@/lib/server/actor/refuse-request";

export function proxy(request: NextRequest): NextResponse {
  // Health checks come from load balancers and containers, under any Host.
  const isHealthCheck = request.nextUrl.pathname === "/api/health";
  const refusal = isHealthCheck ? null : refuseRequest(request.headers);
  if (refusal) return new NextResponse(refusal, { status: 403 });
  if (isDecodable(request.nextUrl.pathname)) return NextResponse.next();
  return new NextResponse("This address has a broken % escape. Check it for a slip.", {
    status: 400,
  });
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
