import net from "node:net";
import { PEER_HEADER } from "../actor/own-headers";
import { isBehindTls } from "./studio-mode";

const NEARBY = new net.BlockList();
NEARBY.addSubnet("127.0.0.0", 8);
NEARBY.addSubnet("10.0.0.0", 8);
NEARBY.addSubnet("172.16.0.0", 12);
NEARBY.addSubnet("192.168.0.0", 16);
NEARBY.addSubnet("fc00::", 7, "ipv6");
NEARBY.addAddress("::1", "ipv6");

/**
 * Who holds the connection, and for whom. X-Forwarded-For is believed only where there must be a
 * proxy and the peer could be it, and then only its last entry, which is the proxy's own word.
 */
export function callerOf(headers: Pick<Headers, "get">): { peer: string; client: string } {
  const peer = headers.get(PEER_HEADER) ?? "";
  const isProxy = isBehindTls() && NEARBY.check(peer, net.isIPv6(peer) ? "ipv6" : "ipv4");
  const forwarded = headers.get("x-forwarded-for")?.split(",").at(-1)?.trim() ?? "";
  return { peer, client: isProxy && net.isIP(forwarded) ? forwarded : peer };
}
