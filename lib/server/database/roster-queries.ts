import type { OtherAgent } from "@/lib/rules/roster";
import type { Db } from "./client";

/** The hashes of the roster's versions, in one string. */
export async function selectRosterHashes(db: Db): Promise<string> {
  const [row] = await db.$queryRaw<{ hashes: string | null }[]>`
    SELECT group_concat(live.hash ORDER BY live.hash) AS hashes
    FROM Design design INDEXED BY Design_listed
    JOIN Version live INDEXED BY Version_live ON live.id = design.liveVersionId
    WHERE design.kind = 'agent' AND design.archivedAt IS NULL`;
  return row?.hashes ?? "";
}

/** What a host is told of each live agent, under its slug. */
export function selectListings(db: Db): Promise<OtherAgent[]> {
  return db.$queryRaw<OtherAgent[]>`
    SELECT design.slug AS label, live.name, live.description
    FROM Design design INDEXED BY Design_listed JOIN Version live ON live.id = design.liveVersionId
    WHERE design.kind = 'agent' AND design.archivedAt IS NULL ORDER BY design.slug`;
}
