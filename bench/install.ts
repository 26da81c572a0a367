import fs from "node:fs";
import path from "node:path";
import type { AnyFormatId } from "@/lib/formats/format-id";
import { describeFailure, type Result } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { closeDatabase, db } from "@/lib/server/database/client";
import { openStudio } from "@/lib/server/database/open-studio";
import { collectFiles } from "@/lib/server/disk/collect-files";
import { startImport } from "@/lib/server/import/start-import";
import { applyInstall } from "@/lib/server/install/apply-install";
import { readLiveSlugs } from "@/lib/server/install/read-live-slugs";
import { runJob } from "@/lib/server/job/run-job";
import { saveTarget } from "@/lib/server/target/save-target";
import { generateAgents } from "./generate-agents";
import { elapsed, type Measurement, percentile } from "./measurement";

const MIGRATIONS = path.resolve(import.meta.dirname, "../prisma/migrations");
const AGENTS = 500;
const HOSTS: AnyFormatId[] = ["claude", "opencode", "codex", "gemini"];
const ROUNDS = 3;

/** The whole use case, into a new folder each round: convert, plan, write, read back and record. */
export async function benchInstall(scratch: string): Promise<Measurement[]> {
  const home = fs.mkdtempSync(path.join(scratch, "install-"));
  generateAgents(path.join(home, "source"), AGENTS);
  must(openStudio(path.join(home, "data"), MIGRATIONS));
  try {
    const { files } = await collectFiles([path.join(home, "source")]);
    await runJob(must(await startImport(LOCAL_OWNER, { files, adopt: true })).jobId);
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push(await timeRound(home));
    const typical = (values: number[]): number => percentile(values, 0.5);
    const value = typical(rounds.map(({ ours }) => ours));
    const what = "a bare write of the same files";
    return [
      {
        what: `Install ${AGENTS} agents to ${HOSTS.length} hosts`,
        unit: "ms",
        value,
        beside: { what, value: typical(rounds.map(({ bare }) => bare)) },
        aim: { text: "under 3 s", met: value < 3000 },
      },
    ];
  } finally {
    await closeDatabase();
  }
}

async function timeRound(home: string): Promise<{ ours: number; bare: number }> {
  const address = fs.mkdtempSync(path.join(home, "project-"));
  const target = must(await saveTarget(LOCAL_OWNER, { kind: "folder", address, hosts: HOSTS }));
  const designs = (await readLiveSlugs(db(), HOSTS)).map((slug) => ({ slug }));
  const start = performance.now();
  const applied = await applyInstall(LOCAL_OWNER, {
    target: target.name,
    request: { action: "install", designs },
    consentKinds: ["wider_access"],
  });
  const ours = performance.now() - start;

  const files = must(applied).designs.flatMap(({ hosts }) => hosts.flatMap((host) => host.files));
  const written = files.filter((file) => fs.existsSync(path.join(address, file.path))).length;
  if (written !== AGENTS * HOSTS.length) throw new Error(`The install wrote ${written} files.`);
  const copy = fs.mkdtempSync(path.join(home, "bare-"));
  const bare = elapsed(() => {
    for (const folder of new Set(files.map((file) => path.dirname(file.path)))) {
      fs.mkdirSync(path.join(copy, folder), { recursive: true });
    }
    for (const file of files) fs.writeFileSync(path.join(copy, file.path), file.after ?? "");
  });
  return { ours, bare };
}

function must<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(describeFailure(result.error));
  return result.value;
}
