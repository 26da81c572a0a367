import { fail } from "@/lib/result";
import type { TargetKind } from "@/lib/ship/target";
import type { Destination } from "./destination";
import { folderDestination } from "./folder/folder-destination";

const DESTINATIONS: Partial<Record<TargetKind, Destination>> = {
  folder: folderDestination,
  home: folderDestination,
};

export function destinationFor(kind: TargetKind): Destination {
  return (
    DESTINATIONS[kind] ??
    (async () => fail("unavailable", `A ${kind} takes no installs.`, "Choose a folder."))
  );
}
