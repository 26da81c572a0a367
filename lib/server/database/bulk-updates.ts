// Prisma can give many rows one value, but each its own only with a statement a row.
import type { Db } from "./client";

/** Makes each version the live one of its design. */
export async function pointAtVersions(db: Db, versionIds: readonly string[]): Promise<void> {
  await db.$executeRaw`
    UPDATE Design SET liveVersionId = version.id, liveName = version.name
    FROM json_each(${JSON.stringify(versionIds)}) chosen
    JOIN Version version ON version.id = chosen.value
    WHERE Design.id = version.designId`;
}

/** Gives a run of a job's items their outcomes, and clears their inputs. */
export async function settleJobItems(
  db: Db,
  jobId: string,
  first: number,
  outcomes: readonly string[],
): Promise<void> {
  await db.$executeRaw`
    UPDATE JobItem SET outcome = ${JSON.stringify(outcomes)} ->> CAST(position - ${first} AS INT), input = NULL
    WHERE jobId = ${jobId} AND position >= ${first} AND position < ${first + outcomes.length}`;
}
