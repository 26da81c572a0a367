import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { build } from "esbuild";
import { onTestFinished } from "vitest";

const ROOT = path.join(import.meta.dirname, "../..");
const MEMORY_MB = 256;

/** Bundles a program of ours, and runs it in a scratch folder under a cap on memory and time. */
export async function runCapped(entry: string, timeout: number): Promise<SpawnSyncReturns<string>> {
  // Under node_modules, it finds better-sqlite3.
  const bundle = fs.mkdtempSync(path.join(ROOT, "node_modules/.muster-capped-"));
  const cwd = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "muster-capped-")));
  onTestFinished(() => {
    for (const folder of [bundle, cwd]) fs.rmSync(folder, { recursive: true });
  });
  // Laid out as the command line is, for the commands that open a studio.
  const outfile = path.join(bundle, "chunks/main.mjs");
  fs.cpSync(path.join(ROOT, "prisma/migrations"), path.join(bundle, "migrations"), {
    recursive: true,
  });
  await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    external: ["better-sqlite3"],
    alias: { "jsonc-parser": "./node_modules/jsonc-parser/lib/esm/main.js" },
    banner: {
      js: 'import{createRequire as __r}from"node:module";const require=__r(import.meta.url);',
    },
  });
  return spawnSync(process.execPath, [`--max-old-space-size=${MEMORY_MB}`, outfile], {
    cwd,
    env: { ...process.env, HOME: cwd },
    encoding: "utf8",
    timeout,
    killSignal: "SIGKILL",
  });
}
