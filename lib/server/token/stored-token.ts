import { z } from "zod";
import { TOKEN_SCOPES, type TokenScope } from "@/lib/api/token-scopes";
import type { Actor } from "../actor/actor";
import type { Prisma } from "../database/generated/client";

export const WITH_ACTORS = { actor: true, maker: true } as const;
export type StoredToken = Prisma.ApiTokenGetPayload<{ include: typeof WITH_ACTORS }>;

export type TokenState = "active" | "expired" | "revoked";

/** All that is ever shown of a token once it is made. */
export interface ListedToken {
  id: string;
  name: string;
  scopes: TokenScope[];
  state: TokenState;
  maker: string;
  createdAt: Date;
  expiresAt: Date | null;
  lastUsedAt: Date | null;
}

export function stateOf({ revokedAt, expiresAt, maker }: StoredToken): TokenState {
  if (revokedAt || maker.removedAt) return "revoked";
  return expiresAt && expiresAt.getTime() <= Date.now() ? "expired" : "active";
}

/** It has its maker's role as that is now, and no scope once it has ended. */
export function actorOf(token: StoredToken): Actor {
  const scopes = stateOf(token) === "active" ? scopesOf(token) : [];
  return { id: token.id, kind: "token", name: token.actor.name, role: token.maker.role, scopes };
}

export function listedToken(token: StoredToken): ListedToken {
  const { id, actor, maker, createdAt, expiresAt, lastUsedAt } = token;
  return {
    id,
    name: actor.name,
    scopes: scopesOf(token),
    state: stateOf(token),
    maker: maker.name,
    createdAt,
    expiresAt,
    lastUsedAt,
  };
}

function scopesOf({ scopes }: StoredToken): TokenScope[] {
  return z.array(z.enum(TOKEN_SCOPES)).parse(JSON.parse(scopes));
}
