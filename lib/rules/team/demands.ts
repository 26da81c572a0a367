import type { AnyFormatId } from "@/lib/formats/format-id";

/** Whether some profile has a place for a member's whole contract, and so may ask for it. */
export function holdsContracts(profiles: readonly AnyFormatId[]): boolean {
  return profiles.includes("team-config") || profiles.includes("muster");
}

/** In a crew or a plugin, the member that receives the work may well do it too. */
export function hasCoordinator(profiles: readonly AnyFormatId[]): boolean {
  return holdsContracts(profiles) || profiles.includes("openclaw");
}
