import { type NextRequest, NextResponse } from "next/server";
import { refuseRequest } from "@/lib/server/actor/refuse-request";

export function proxy(request: NextRequest): NextResponse {
  // Health checks come from load balancers and containers, under any Host.
  const isHealthCheck = request.nextUrl.pathname === "/api/health";
  const refusal = isHealthCheck ? null : refuseRequest(request.headers);
  return refusal ? new NextResponse(refusal, { status: 403 }) : NextResponse.next();
}
