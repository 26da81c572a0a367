import os from "node:os";
import { studioMode } from "../account/studio-mode";

const LOOPBACK_NAME = /^(localhost|127(\.\d{1,3}){3}|\[::1\])$/;

/** An IP address, or a name of one word, as a container has. No site can point these at us. */
const UNREGISTRABLE_NAME = /^(\d{1,3}(\.\d{1,3}){3}|\[[\da-f:.]+\]|[\w-]+)$/;

/**
 * Why a request may not reach the studio, or null when it may. A foreign Host is a page that
 * rebound its DNS name to this machine; a foreign Origin is one posting across sites.
 */
export function refuseRequest(headers: Pick<Headers, "get">): string | null {
  const { isTeam, publicUrl } = studioMode();
  const host = headers.get("host")?.toLowerCase() ?? "";
  const name = host.replace(/:\d{1,5}$/, "");
  const isPublic = publicUrl !== null && name === new URL(publicUrl).hostname;
  // A reverse proxy that does not pass Host on asks under such a name too.
  const isDirect = LOOPBACK_NAME.test(name) || (isTeam && namesThisMachine(name));
  if (!isPublic && !isDirect) {
    return isTeam
      ? "This studio does not answer under this name. Open it at its own address, or start it with this one as --url."
      : "This studio answers on this machine only. Open it at localhost or 127.0.0.1.";
  }
  const origin = headers.get("origin")?.toLowerCase();
  if (origin === undefined || origin === publicUrl) return null;
  if (isDirect && origin === `http://${host}`) return null;
  return "This studio takes no requests from other sites. Open it in a tab of its own.";
}

function namesThisMachine(name: string): boolean {
  const own = os.hostname().toLowerCase();
  const bound = process.env.HOSTNAME?.toLowerCase();
  return UNREGISTRABLE_NAME.test(name) || [own, `${own}.local`, bound].includes(name);
}
