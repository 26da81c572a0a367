import { createHash } from "node:crypto";
import type { Db } from "./client";

export interface NameHolder {
  name: string;
  slug: string;
  /** The agent that may keep the name: the one that is live under it, or else the first by slug. */
  keeper: string;
}

/** Each unarchived agent whose draft has a name that another agent keeps. */
export function selectDisplaced(db: Db): Promise<NameHolder[]> {
  return db.$queryRaw<NameHolder[]>`
    WITH repeated AS (
      SELECT name FROM Draft GROUP BY name HAVING count(*) > 1
      UNION
      SELECT draft.name FROM Design live
      JOIN Draft draft ON draft.name = live.liveName AND draft.designId <> live.id
      WHERE live.kind = 'agent'
    ), holder AS (
      SELECT draft.name, design.slug, coalesce(
        (SELECT slug FROM Design WHERE kind = 'agent' AND liveName = draft.name),
        min(design.slug) OVER (PARTITION BY draft.name)
      ) AS keeper
      FROM repeated
      CROSS JOIN Draft draft ON draft.name = repeated.name
      CROSS JOIN Design design INDEXED BY Design_listed ON design.id = draft.designId
      WHERE draft.name <> '' AND design.kind = 'agent' AND design.archivedAt IS NULL
    )
    SELECT name, slug, keeper FROM holder WHERE slug <> keeper ORDER BY name, slug`;
}

/** Changes when any draft's name does. It reads one index, at a tenth of the cost of the above. */
export async function hashOfNames(db: Db): Promise<string> {
  const [found] = await db.$queryRaw<{ names: string | null }[]>`
    SELECT group_concat(id || ' ' || name, char(10)) AS names FROM Draft INDEXED BY Draft_name_idx`;
  return createHash("sha256")
    .update(found?.names ?? "")
    .digest("hex");
}
