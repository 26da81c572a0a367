import type { TargetKind } from "@/lib/ship/target";
import { gatewayDestination } from "../gateway/gateway-destination";
import type { Destination } from "./destination";
import { folderDestination } from "./folder/folder-destination";

const DESTINATIONS: Record<TargetKind, Destination> = {
  folder: folderDestination,
  home: folderDestination,
  gateway: gatewayDestination,
};

export function destinationFor(kind: TargetKind): Destination {
  return DESTINATIONS[kind];
}
