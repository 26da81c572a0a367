import net from "node:net";
import { fail, ok, type Result } from "@/lib/result";

/** From where a studio can be reached. */
export interface Reach {
  /** The address to listen on. */
  bind: string;
  /** What to call that in a URL on this machine. */
  local: string;
  publicUrl: string | null;
  isOpenToOthers: boolean;
}

const ALIASES: Record<string, string> = { localhost: "127.0.0.1", "": "127.0.0.1" };
const LOOPBACK_FOR: Record<string, string> = { "0.0.0.0": "127.0.0.1", "::": "::1" };

export function reachOf({ host, url }: { host: string; url?: string }): Result<Reach> {
  const publicUrl = url === undefined ? ok(null) : originOf(url);
  if (!publicUrl.ok) return publicUrl;
  const named = host.toLowerCase().replace(/^\[(.*)\]$/, "$1");
  const bind = ALIASES[named] ?? named;
  const local = LOOPBACK_FOR[bind] ?? bind;
  const isLoopback = bind === "::1" || (net.isIPv4(bind) && bind.startsWith("127."));
  return ok({
    bind,
    local: net.isIPv6(local) ? `[${local}]` : local,
    publicUrl: publicUrl.value,
    isOpenToOthers: !isLoopback || publicUrl.value !== null,
  });
}

function originOf(url: string): Result<string> {
  const parsed = URL.canParse(url) ? new URL(url) : null;
  if (parsed && /^https?:$/.test(parsed.protocol) && parsed.href === `${parsed.origin}/`) {
    return ok(parsed.origin);
  }
  return fail(
    "invalid",
    "--url takes an http or https address with nothing after the host and port.",
    "Give the studio a name of its own, such as https://muster.example.com.",
  );
}
