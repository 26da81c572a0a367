import type { TargetKind } from "@/lib/ship/target";
import type { Destination } from "./destination";
import { folderDestination } from "./folder/folder-destination";

export const DESTINATIONS: Record<TargetKind, Destination> = {
  folder: folderDestination,
  home: folderDestination,
  // An install to a folder need not load a WebSocket client.
  gateway: async (...request) =>
    (await import("../gateway/gateway-destination")).gatewayDestination(...request),
};
