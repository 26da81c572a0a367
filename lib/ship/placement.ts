import type { DesignKind } from "@/lib/design/design-kind";
import type { ShipRequest } from "./plan";

/** Which version of a design a target has, whatever its formats there. */
export interface Placement {
  target: string;
  slug: string;
  kind: DesignKind;
  /** Null for a draft that a linked folder keeps in step. */
  version: number | null;
  live: number | null;
  isBehind: boolean;
}

/**
 * Whether the target should take the live version. One that is newer and has never been live is
 * there to be tried; one that is newer and has been live was rolled back from.
 */
export function isBehind(version: number | null, live: number | null, isTesting: boolean): boolean {
  if (version === null || live === null) return false;
  return isTesting ? version < live : version !== live;
}

export function installLive(designs: readonly { slug: string }[]): ShipRequest {
  return { action: "install", designs: designs.map(({ slug }) => ({ slug })) };
}
