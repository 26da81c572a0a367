import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { runMuster, serveStudio } from "../running-studio";
import { faultsIn } from "./inspect-studio";
import { type Acknowledged, agentNamed, Refusal, Traffic, WRITTEN_TO } from "./traffic";

const LONGEST_LIFE_MS = 400;
const GOLDEN_RATIO = 0.618;

/** A studio under `scratch` with the live agents that the traffic writes to. */
export async function studioForTraffic(scratch: string): Promise<string> {
  const data = path.join(scratch, "studio");
  fs.mkdirSync(path.join(scratch, "crew"), { recursive: true });
  for (const file of WRITTEN_TO.map(agentNamed)) {
    fs.writeFileSync(path.join(scratch, file.path), file.text);
  }
  await runMuster("import", path.join(scratch, "crew"), "--adopt", "--data", data);
  return data;
}

/** Has every writer at work, and each answered once, before `meanwhile`. Then kills the server. */
export async function underTraffic<T>(
  data: string,
  traffic: Traffic,
  meanwhile: () => Promise<T>,
): Promise<T> {
  const server = await serveStudio(data);
  const writers = traffic.writersAt(server.url);
  let endings: Promise<unknown>[] = [];
  let outcome: T;
  try {
    await Promise.all(writers.map((write) => write()));
    endings = writers.map(async (write) => {
      try {
        for (;;) await write();
      } catch (error) {
        return error;
      }
    });
    outcome = await meanwhile();
  } finally {
    await server.stop();
  }
  const refusal = (await Promise.all(endings)).find((ending) => ending instanceof Refusal);
  if (refusal) throw refusal;
  return outcome;
}

/** Kills the built server this many times while it writes, and looks at the studio after each. */
export async function killRun(
  scratch: string,
  kills: number,
): Promise<{ acknowledged: Acknowledged; faults: string[] }> {
  const data = await studioForTraffic(scratch);
  const traffic = new Traffic();
  const faults = new Set<string>();
  const look = (): void => {
    for (const fault of faultsIn(data, traffic.acknowledged)) faults.add(fault);
  };
  for (let round = 1; round <= kills; round++) {
    // Spread evenly over the span, and the same in every run.
    await underTraffic(data, traffic, () => sleep(((round * GOLDEN_RATIO) % 1) * LONGEST_LIFE_MS));
    look();
  }
  await finishJobs(data);
  look();
  return { acknowledged: traffic.acknowledged, faults: [...faults] };
}

/** Lets a server take up the imports that were cut short, without the wait for their leases. */
async function finishJobs(data: string): Promise<void> {
  const database = new Database(path.join(data, "muster.db"));
  database.exec("UPDATE Job SET leaseUntil = createdAt WHERE status = 'running'");
  const running = database.prepare("SELECT 1 FROM Job WHERE status = 'running'");
  const server = await serveStudio(data);
  const patience = AbortSignal.timeout(90_000);
  try {
    while (running.get()) await sleep(100, null, { signal: patience });
  } finally {
    await server.stop();
    database.close();
  }
}
