import type { DesignKind } from "@/lib/design/design-kind";
import type { RuleHit } from "@/lib/rules/rule-hits";
import type { Db } from "./client";
import { Prisma } from "./generated/client";

export type HitCount = RuleHit & { kind: DesignKind; designs: number };

/** How many unarchived drafts have each kind of hit. */
export async function countRuleHits(db: Db): Promise<HitCount[]> {
  const rows = await db.$queryRaw<HitCount[]>`
    SELECT design.kind, hit.value ->> 'rule' AS rule, hit.value ->> 'severity' AS severity,
      hit.value ->> 'fix' AS fix, count(*) AS designs
    FROM Draft draft
    CROSS JOIN Design design INDEXED BY Design_listed ON design.id = draft.designId
    CROSS JOIN json_each(draft.findings) hit
    WHERE design.archivedAt IS NULL GROUP BY 1, 2, 3, 4`;
  return rows.map((row) => ({ ...row, designs: Number(row.designs) }));
}

export interface DraftHits {
  slug: string;
  revision: number;
  /** A JSON list of `RuleHit`. */
  findings: string;
}

/** Of the designs with these slugs, or of every unarchived one of a kind. */
export async function selectDraftHits(
  db: Db,
  among: readonly string[] | DesignKind,
): Promise<DraftHits[]> {
  const isChosen =
    typeof among === "string"
      ? Prisma.sql`design.kind = ${among} AND design.archivedAt IS NULL`
      : Prisma.sql`design.slug IN (SELECT value FROM json_each(${JSON.stringify(among)}))`;
  const rows = await db.$queryRaw<DraftHits[]>`
    SELECT design.slug, draft.revision, coalesce(draft.findings, '[]') AS findings
    FROM Design design JOIN Draft draft ON draft.designId = design.id
    WHERE ${isChosen} ORDER BY design.slug`;
  return rows.map((row) => ({ ...row, revision: Number(row.revision) }));
}
