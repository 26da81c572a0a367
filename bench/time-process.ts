import { spawnSync } from "node:child_process";
import path from "node:path";
import { percentile } from "./measurement";

export interface Cost {
  ms: number;
  peakMb: number;
}

const PRELOAD = path.join(import.meta.dirname, "report-peak-memory.cjs");

/** Runs this Node on the arguments, from start to exit, with a scratch home. It must succeed. */
export function timeProcess(args: readonly string[], place: { cwd: string; home: string }): Cost {
  const start = performance.now();
  const run = spawnSync(process.execPath, ["--require", PRELOAD, ...args], {
    cwd: place.cwd,
    env: { NODE_ENV: "production", HOME: place.home, USERPROFILE: place.home, TMPDIR: place.home },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const ms = performance.now() - start;
  if (run.status !== 0) {
    const output = `${run.stdout}${run.stderr}`.slice(-2000);
    throw new Error(`node ${args.join(" ")} ended with ${run.status ?? run.signal}:\n${output}`);
  }
  return { ms, peakMb: Number(run.output[3]) / 1024 };
}

/** The median time and the highest peak of several runs. */
export function typicalCost(runs: readonly Cost[]): Cost {
  return {
    ms: percentile(
      runs.map(({ ms }) => ms),
      0.5,
    ),
    peakMb: Math.max(...runs.map(({ peakMb }) => peakMb)),
  };
}
