import { batchesOf } from "@/lib/batches";
import type { Db } from "./client";
import {
  type AuditEvent,
  type Design,
  type Draft,
  type DraftRevision,
  type Installation,
  type JobItem,
  Prisma,
  type ReleaseItem,
  type Version,
} from "./generated/client";

const { sql, join, raw } = Prisma;

/** Every column is given, since Prisma's defaults do not apply here. */
interface Rows {
  AuditEvent: Omit<AuditEvent, "id">;
  Design: Design;
  Draft: Omit<Draft, "id">;
  DraftRevision: DraftRevision;
  Installation: Omit<Installation, "id">;
  JobItem: JobItem;
  ReleaseItem: ReleaseItem;
  Version: Version;
}

/** Prisma holds several copies of a statement's values, and a value may be a whole file. */
const ROWS_AT_ONCE = 50;

/** For hot paths. Prisma compiles each `createMany` afresh, which costs more than running it. */
export async function insertRows<Table extends keyof Rows>(
  db: Db,
  table: Table,
  rows: readonly Rows[Table][],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {});
  const into = raw(`"${table}" (${columns.map((column) => `"${column}"`).join(", ")})`);
  for (const batch of batchesOf(rows, ROWS_AT_ONCE)) {
    const tuples = batch.map(
      (row) => sql`(${join(columns.map((column) => Reflect.get(row, column)))})`,
    );
    await db.$executeRaw`INSERT INTO ${into} VALUES ${join(tuples)}`;
  }
}
