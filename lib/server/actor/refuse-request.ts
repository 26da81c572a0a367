const LOOPBACK_HOST = /^(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d{1,5})?$/i;

/**
 * Why a request may not reach a studio that has no sign-in, or null when it may. A foreign Host
 * is a page that rebound its DNS name to this machine; a foreign Origin is one posting across sites.
 */
export function refuseRequest(headers: Pick<Headers, "get">): string | null {
  const host = headers.get("host") ?? "";
  if (!LOOPBACK_HOST.test(host)) {
    return "This studio answers on this machine only. Open it at localhost or 127.0.0.1.";
  }
  const origin = headers.get("origin");
  if (origin !== null && origin.toLowerCase() !== `http://${host.toLowerCase()}`) {
    return "This studio takes no requests from other sites. Open it in a tab of its own.";
  }
  return null;
}
