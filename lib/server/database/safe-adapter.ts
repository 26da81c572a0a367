import { setTimeout as sleep } from "node:timers/promises";
import {
  isDriverAdapterError,
  type SqlDriverAdapter,
  type SqlDriverAdapterFactory,
  type Transaction,
} from "@prisma/driver-adapter-utils";

const BUSY_PATIENCE_MS = 10_000;
const PRAGMAS = [
  "busy_timeout=0",
  "journal_mode=WAL",
  "synchronous=FULL",
  "foreign_keys=ON",
  // 32 MB, which holds the indexes that a list of 10,000 designs walks.
  "cache_size=-32000",
  // 40 MB. At the default 4 MB, an import wrote the same index pages back hundreds of times.
  "wal_autocheckpoint=10000",
  "journal_size_limit=4000000",
];

/**
 * The stock adapter runs a lone statement inside whatever transaction is open on its connection,
 * so a rollback can undo an acknowledged write, and it fails when another process is writing.
 * This one takes turns on the connection and waits for other processes without blocking.
 */
export function safeAdapter(factory: SqlDriverAdapterFactory): SqlDriverAdapterFactory {
  return {
    provider: factory.provider,
    adapterName: factory.adapterName,
    async connect() {
      const connection = await factory.connect();
      for (const pragma of PRAGMAS) {
        await whenFree(() => connection.executeScript(`PRAGMA ${pragma}`));
      }
      return takingTurns(connection);
    },
  };
}

function takingTurns(connection: SqlDriverAdapter): SqlDriverAdapter {
  let queue = Promise.resolve();

  function takeTurn(): Promise<() => void> {
    const ahead = queue;
    return new Promise((granted) => {
      queue = new Promise((endTurn) => void ahead.then(() => granted(endTurn)));
    });
  }

  async function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const endTurn = await takeTurn();
    try {
      return await work();
    } finally {
      endTurn();
    }
  }

  return {
    provider: connection.provider,
    adapterName: connection.adapterName,
    queryRaw: (query) => inTurn(() => whenFree(() => connection.queryRaw(query))),
    executeRaw: (query) => inTurn(() => whenFree(() => connection.executeRaw(query))),
    executeScript: (script) => inTurn(() => connection.executeScript(script)),
    dispose: () => connection.dispose(),
    startTransaction: async () => begin(connection, await takeTurn()),
  };
}

async function begin(connection: SqlDriverAdapter, endTurn: () => void): Promise<Transaction> {
  const execute = (sql: string) => connection.executeRaw({ sql, args: [], argTypes: [] });
  // SQLite may have rolled back by itself already, as it does on a full disk.
  const undo = () => execute("ROLLBACK").catch(() => 0);
  try {
    await whenFree(() => execute("BEGIN IMMEDIATE"));
  } catch (error) {
    endTurn();
    throw error;
  }
  return {
    provider: connection.provider,
    adapterName: connection.adapterName,
    options: { usePhantomQuery: true },
    queryRaw: (query) => connection.queryRaw(query),
    executeRaw: (query) => connection.executeRaw(query),
    async commit() {
      try {
        await execute("COMMIT");
      } catch (error) {
        await undo();
        throw error;
      } finally {
        endTurn();
      }
    },
    async rollback() {
      await undo();
      endTurn();
    },
  };
}

async function whenFree<T>(work: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + BUSY_PATIENCE_MS;
  while (true) {
    try {
      return await work();
    } catch (error) {
      // The adapter reports SQLITE_BUSY as a socket timeout.
      const busy = isDriverAdapterError(error) && error.cause.kind === "SocketTimeout";
      if (!busy || Date.now() > deadline) throw error;
      await sleep(1 + Math.random() * 5);
    }
  }
}
