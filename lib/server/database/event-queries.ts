import type { Db } from "./client";
import { type AuditEvent, Prisma } from "./generated/client";

const { sql, join } = Prisma;

type Row = [number, string, string, string | null, string, string];

/** Newest first. They come as one JSON text, since Prisma takes longer over rows than SQLite does. */
export async function selectLatestEvents(
  db: Db,
  hiddenPrefixes: readonly string[],
  limit: number,
): Promise<AuditEvent[]> {
  const shown = hiddenPrefixes.map((prefix) => sql`action NOT LIKE ${`${prefix}%`}`);
  const [found] = await db.$queryRaw<{ rows: string }[]>`
    SELECT json_group_array(json_array(id, action, actorId, designId, detail, createdAt) ORDER BY id DESC) AS "rows"
    FROM (SELECT * FROM AuditEvent WHERE ${join(shown, " AND ")} ORDER BY id DESC LIMIT ${limit})`;
  const rows: Row[] = JSON.parse(found?.rows ?? "[]");
  return rows.map(([id, action, actorId, designId, detail, at]) => ({
    id,
    action,
    actorId,
    designId,
    detail,
    createdAt: new Date(at),
  }));
}
