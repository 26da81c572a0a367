import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import type { Result } from "@/lib/result";
import { commits } from "./commits";
import { type Prisma, PrismaClient } from "./generated/client";
import { databaseFile } from "./location";
import { safeAdapter } from "./safe-adapter";

/** The database, inside a transaction or outside one. */
export type Db = Prisma.TransactionClient;

declare global {
  // Next loads this module once for each bundle, and a process must have one connection.
  var musterClient: PrismaClient | undefined;
}

export function db(): PrismaClient {
  globalThis.musterClient ??= new PrismaClient({
    adapter: safeAdapter(new PrismaBetterSqlite3({ url: `file:${databaseFile()}` })),
    transactionOptions: { maxWait: 30_000, timeout: 60_000 },
  });
  return globalThis.musterClient;
}

export async function closeDatabase(): Promise<void> {
  await globalThis.musterClient?.$disconnect();
  globalThis.musterClient = undefined;
}

/** Commits when `work` succeeds, and undoes its writes when it returns a failure or throws. */
export async function transaction<T>(work: (tx: Db) => Promise<Result<T>>): Promise<Result<T>> {
  let failure: Result<T> | undefined;
  try {
    const committed = await db().$transaction(async (tx) => {
      const result = await work(tx);
      if (result.ok) return result;
      failure = result;
      throw new Error(result.error.message);
    });
    commits().dispatchEvent(new Event("commit"));
    return committed;
  } catch (error) {
    if (failure) return failure;
    throw error;
  }
}
