import { dequal } from "dequal";
import { type Claim, claimSchema } from "@/lib/ship/gateway/claim";
import { db } from "../database/client";

/** A target's claims by agent id. They are Muster's notes to itself, so no audit event goes with them. */
export interface Claims {
  all: ReadonlyMap<string, Claim>;
  save(agentId: string, claim: Claim): Promise<void>;
  amend(agentId: string, change: Partial<Claim>): Promise<void>;
}

export async function readClaims(targetId: string): Promise<Claims> {
  const rows = await db().gatewayClaim.findMany({
    where: { targetId },
    orderBy: { agentId: "asc" },
  });
  const all = new Map(rows.map((row) => [row.agentId, claimSchema.parse(JSON.parse(row.claim))]));

  async function save(agentId: string, next: Claim): Promise<void> {
    if (dequal(all.get(agentId), next)) return;
    const claim = JSON.stringify(next);
    await db().gatewayClaim.upsert({
      where: { targetId_agentId: { targetId, agentId } },
      create: { targetId, agentId, claim },
      update: { claim },
    });
    all.set(agentId, next);
  }
  async function amend(agentId: string, change: Partial<Claim>): Promise<void> {
    const claim = all.get(agentId);
    if (claim) await save(agentId, { ...claim, ...change });
  }
  return { all, save, amend };
}
