import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import type { Result } from "@/lib/result";
import { commits } from "./commits";
import { type Prisma, PrismaClient } from "./generated/client";
import { databaseFile } from "./location";
import { safeAdapter } from "./safe-adapter";

/** The database, inside a transaction or outside one. */
export type Db = Prisma.TransactionClient;

/** A client, and the file that it may connect to: none while it is closed. */
interface Engine {
  client: PrismaClient;
  file: string | undefined;
}

declare global {
  // Next loads this module once for each bundle, and a process must have one connection.
  var musterConnection: { engine: Engine } | undefined;
}

/** The last one closed. It serves the next connection, as it has its queries compiled. */
let spare: Engine | undefined;

export function db(): PrismaClient {
  return connection().engine.client;
}

/** One object until the database is closed, by which to remember what holds only that long. */
export function connection(): { engine: Engine } {
  if (!globalThis.musterConnection) {
    const file = databaseFile();
    const engine = spare ?? createEngine();
    spare = undefined;
    engine.file = file;
    globalThis.musterConnection = { engine };
  }
  return globalThis.musterConnection;
}

function createEngine(): Engine {
  const { provider, adapterName } = new PrismaBetterSqlite3({ url: ":memory:" });
  const connect = async () => {
    if (!engine.file) throw new Error("The database has been closed.");
    return new PrismaBetterSqlite3({ url: `file:${engine.file}` }).connect();
  };
  const engine: Engine = {
    file: undefined,
    client: new PrismaClient({
      adapter: safeAdapter({ provider, adapterName, connect }),
      transactionOptions: { maxWait: 30_000, timeout: 60_000 },
    }),
  };
  return engine;
}

export async function closeDatabase(): Promise<void> {
  const engine = globalThis.musterConnection?.engine;
  if (!engine) return;
  engine.file = undefined;
  await engine.client.$disconnect();
  globalThis.musterConnection = undefined;
  spare = engine;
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
