import type { Role } from "@/lib/people/roles";
import { type Actor, may } from "../actor/actor";

export type LinkState = "open" | "revoked" | "expired" | "paused";

/** What `stateOf` needs of a link's row. */
export const LINK_LIFE = {
  expiresAt: true,
  revokedAt: true,
  design: { select: { archivedAt: true } },
  creator: { select: { id: true, kind: true, role: true, name: true, removedAt: true } },
} as const;

interface LinkLife {
  expiresAt: Date | null;
  revokedAt: Date | null;
  design: { archivedAt: Date | null };
  creator: { id: string; kind: Actor["kind"]; role: Role; name: string; removedAt: Date | null };
}

/** A link lends its maker's rights, so it pauses while they could not make it again. */
export function stateOf({ expiresAt, revokedAt, design, creator }: LinkLife): LinkState {
  if (revokedAt || creator.removedAt) return "revoked";
  if (expiresAt && expiresAt.getTime() <= Date.now()) return "expired";
  return design.archivedAt || !may(creator, "edit") ? "paused" : "open";
}
