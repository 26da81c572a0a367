import { subscribe } from "node:diagnostics_channel";
import type { IncomingMessage } from "node:http";

/**
 * Next skips proxy.ts for a request that quotes a key made at build time. Everyone who has the
 * same package has that key, and Muster has no use for it, so the header never reaches Next.
 */
export function dropBuildKey(): void {
  subscribe("http.server.request.start", (message) => {
    const { request } = message as { request: IncomingMessage };
    delete request.headers["x-prerender-revalidate"];
  });
}
