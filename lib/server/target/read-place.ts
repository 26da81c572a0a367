import path from "node:path";
import { ok, type Result } from "@/lib/result";
import { isLoopback, isSameGateway, readGatewayAddress } from "@/lib/ship/gateway-address";
import type { Target, TargetKind } from "@/lib/ship/target";
import { firstFree, slugify } from "@/lib/text/slugify";
import { type Folder, isSameFolder, readFolder } from "./read-folder";

/** Where a target is, in its one spelling. */
export type Place = Folder | { kind: "gateway"; address: string };

/** A folder that turns out to be the home folder is that, because hosts look elsewhere in it. */
export function readPlace(kind: TargetKind, typed: string): Result<Place> {
  if (kind !== "gateway") return readFolder(kind === "home" ? "~" : typed);
  const address = readGatewayAddress(typed);
  return address.ok ? ok({ kind, address: address.value }) : address;
}

type Located = Pick<Target, "kind" | "address">;

export function isAt(target: Located, { kind, address }: Located): boolean {
  if ((target.kind === "gateway") !== (kind === "gateway")) return false;
  return (kind === "gateway" ? isSameGateway : isSameFolder)(target.address, address);
}

export function freeName(place: Place, others: readonly { name: string }[]): string {
  return firstFree(usualName(place), (name) => others.some((other) => other.name === name));
}

function usualName({ kind, address }: Place): string {
  if (kind === "home") return "home";
  if (kind === "folder") return slugify(path.basename(address)) || "project";
  return (!isLoopback(address) && slugify(new URL(address).hostname)) || "openclaw";
}
