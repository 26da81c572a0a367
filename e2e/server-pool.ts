import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { copyDatabase } from "@/lib/server/database/copy-database";
import { type RunningStudio, SHORT_LIVED, serveStudio } from "../test/running-studio";

const EVENTS_A_TEST = 100_000;
const QUIET = { answers: 3, ms: 40, patienceMs: 3_000 };

export interface PooledServer {
  data: string;
  team: boolean;
  server: RunningStudio;
}

/**
 * Starting a server and warming it up costs more than most tests do. So a worker keeps one for
 * people alone and one for teams, and empties its database between tests.
 */
export function serverPool(folder: string) {
  const idle = new Map<boolean, PooledServer>();
  const empty = path.join(folder, "empty.db");
  let started = 0;
  let emptied = 0;

  async function start(team: boolean, cwd?: string): Promise<PooledServer> {
    const data = path.join(folder, `data-${++started}`);
    const server = await serveStudio(data, { team, nodeArgs: SHORT_LIVED, launch: { cwd } });
    if (!fs.existsSync(empty)) await copyDatabase(databaseIn(data), empty);
    return { data, team, server };
  }

  return {
    start,
    async take(team: boolean): Promise<PooledServer> {
      const kept = idle.get(team);
      if (!kept) return start(team);
      idle.delete(team);
      await copyDatabase(empty, databaseIn(kept.data));
      numberEventsFrom(kept.data, ++emptied * EVENTS_A_TEST);
      return kept;
    },
    /** One that is still at work would write into the next test's studio. */
    async giveBack(used: PooledServer): Promise<void> {
      const isFree = !idle.has(used.team) && (await goesQuiet(used.server.url));
      if (isFree && !hasRunningJob(used.data)) idle.set(used.team, used);
      else await used.server.stop();
    },
    async close(): Promise<void> {
      for (const { server } of idle.values()) await server.stop();
    },
  };
}

function databaseIn(data: string): string {
  return path.join(data, "muster.db");
}

/** The server remembers things by the log's last number, so no number may come twice. */
function numberEventsFrom(data: string, first: number): void {
  const database = new Database(databaseIn(data));
  database.exec(`DELETE FROM sqlite_sequence WHERE name = 'AuditEvent';
    INSERT INTO sqlite_sequence VALUES ('AuditEvent', ${first})`);
  database.close();
}

/** A page is rendered to its end after its browser has gone, and meanwhile holds up other answers. */
async function goesQuiet(url: string): Promise<boolean> {
  const deadline = performance.now() + QUIET.patienceMs;
  let prompt = 0;
  while (prompt < QUIET.answers && performance.now() < deadline) {
    await sleep(QUIET.ms);
    const asked = performance.now();
    await (await fetch(`${url}/api/health`)).text();
    prompt = performance.now() - asked < QUIET.ms ? prompt + 1 : 0;
  }
  return prompt === QUIET.answers;
}

function hasRunningJob(data: string): boolean {
  const database = new Database(databaseIn(data));
  const job = database.prepare("SELECT 1 FROM Job WHERE status = 'running'").get();
  database.close();
  return job !== undefined;
}
