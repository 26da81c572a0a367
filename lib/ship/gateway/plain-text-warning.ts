import { isLoopback } from "../gateway-address";

export function plainTextWarning(address: string): string | null {
  if (!address.startsWith("ws:") || isLoopback(address)) return null;
  return "This gateway is reached over plain `ws://`, so its token and the agents' files cross the network unencrypted. Use `wss://` or an SSH tunnel.";
}
