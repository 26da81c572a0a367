import { fail, ok, type Result } from "@/lib/result";

/** What people copy from a provider's example, after the part that is the address. */
const ROUTE = /\/(chat\/completions|completions|messages|responses|models)$/;
/** Hosts that seldom have a certificate: a bare name, an IP address, or one with a port. */
const PLAIN_HOST = /^([^./]+|[\d.]+|[^/]+:(?!443\b)\d+)(\/|$)/;

/** An endpoint's base address. It is stored and shown in clear, so it has no place for a key. */
export function readAddress(typed: string): Result<string> {
  const text = typed.trim();
  const full = text.includes("://")
    ? text
    : `${PLAIN_HOST.test(text) ? "http" : "https"}://${text}`;
  const url = URL.canParse(full) ? new URL(full) : null;
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    return fail(
      "invalid",
      "That is not a web address.",
      "Give one such as `http://127.0.0.1:8080/v1`.",
    );
  }
  if (url.username || url.password || url.search) {
    return fail(
      "invalid",
      "An address is stored in clear, so it cannot hold a password or a `?` part.",
      "Take that out, and give any key under Key.",
    );
  }
  const path = url.pathname.replace(/\/+$/, "");
  // A bare host means `/v1`, so an API that is served at the root keeps its route.
  return ok(url.origin + (path.replace(ROUTE, "") || path || "/v1"));
}

/** What a route is added to. */
export function baseOf(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(ROUTE, "");
}

/** Whether a key would cross a network unencrypted. */
export function isExposed(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === "http:" && !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}
