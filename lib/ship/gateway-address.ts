import { fail, ok, type Result } from "@/lib/result";

export const LOCAL_GATEWAY = "ws://127.0.0.1:18789";
export const TOKEN_VARIABLE = "OPENCLAW_GATEWAY_TOKEN";

/** One spelling for each gateway. Its dashboard has the same address over http, so that will do. */
export function readGatewayAddress(typed: string): Result<string> {
  const text = typed.trim().replace(/^http(s?):/i, "ws$1:");
  const full = text.includes("://") ? text : `ws://${text}`;
  const url = URL.canParse(full) ? new URL(full) : null;
  if (!url || !["ws:", "wss:"].includes(url.protocol)) {
    return fail(
      "invalid",
      "That is not a gateway's address.",
      `Give one such as \`${LOCAL_GATEWAY}\`.`,
    );
  }
  if (url.username || url.password || url.search || url.hash) {
    return fail(
      "invalid",
      "An address is stored in clear, so it cannot hold a password, a `?` part or a `#` part.",
      "Take that out, and give the token by itself.",
    );
  }
  return ok(url.origin + url.pathname.replace(/\/+$/, ""));
}

export function isLoopback(address: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(address).hostname);
}

export function isSameGateway(one: string, other: string): boolean {
  const spell = (address: string): string =>
    address.replace(/^(wss?:\/\/)localhost(?=[:/]|$)/, (_, scheme) => `${scheme}127.0.0.1`);
  return spell(one) === spell(other);
}
