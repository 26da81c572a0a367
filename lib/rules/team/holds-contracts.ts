import type { AnyFormatId } from "@/lib/formats/format-id";

/** Whether some profile has a place for a member's whole contract, and so may ask for it. */
export function holdsContracts(profiles: readonly AnyFormatId[]): boolean {
  return profiles.includes("team-config") || profiles.includes("muster");
}
