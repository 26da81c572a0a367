import path from "node:path";
import type { AnyFormatId } from "@/lib/formats/format-id";
import type { Result } from "@/lib/result";
import { isLoopback, TOKEN_VARIABLE } from "@/lib/ship/gateway-address";
import { detectHosts } from "./detect-hosts";
import { expandPath } from "./read-folder";
import { type Place, readPlace } from "./read-place";

/** What was typed on the command line: a gateway's address, or a path from the working folder. */
export function readGiven(given: string): Result<Place> {
  const isAddress = /^([a-z]+:\/\/|(localhost|[\d.]+):\d+$)/i.test(given);
  return isAddress
    ? readPlace("gateway", given)
    : readPlace("folder", path.resolve(expandPath(given)));
}

export function usualHosts(place: Place): AnyFormatId[] {
  return place.kind === "gateway" ? ["openclaw"] : detectHosts(place).map(({ host }) => host);
}

/** A gateway on this machine needs nothing stored: see `readToken`. */
export function usualToken({ kind, address }: Place): { env: string } | "keep" {
  const isNamed = kind === "gateway" && !isLoopback(address) && process.env[TOKEN_VARIABLE];
  return isNamed ? { env: TOKEN_VARIABLE } : "keep";
}
