import fs from "node:fs";
import path from "node:path";
import { packArchive } from "@/lib/formats/archive";
import { runMuster, serveStudio } from "@/test/running-studio";
import { deepenStudio } from "./deepen-studio";
import { generateAgents } from "./generate-agents";
import type { Measurement } from "./measurement";
import { PAGES, timePages } from "./time-pages";
import { timeProcess } from "./time-process";

const SMALL = 1_000;
const LARGE = 10_000;
const MUSTER = path.join(import.meta.dirname, "../bin/muster.js");

type Figure = Pick<Measurement, "what" | "unit" | "value"> & { limit?: number };

/** Each figure at 10,000 agents, beside the same at 1,000. */
export async function benchScale(scratch: string): Promise<Measurement[]> {
  const small = await measure(path.join(scratch, "scale-small"), SMALL);
  const large = await measure(path.join(scratch, "scale-large"), LARGE);
  return large.map(({ what, unit, value, limit }, index) => {
    const before = small[index]?.value ?? Number.NaN;
    return {
      what: `${what}, at 10,000 agents`,
      unit,
      value,
      beside: { what: "the same at 1,000", value: before },
      aim: limit
        ? { text: `under ${limit.toLocaleString("en")} ${unit}`, met: value < limit }
        : { text: "growing no faster than the data", met: value <= (before * LARGE) / SMALL },
    };
  });
}

async function measure(home: string, agents: number): Promise<Figure[]> {
  const project = path.join(home, "project");
  const data = path.join(home, "studio");
  generateAgents(project, agents);
  const muster = (...args: string[]) => timeProcess([MUSTER, ...args], { cwd: project, home });
  const check = muster("check", ".", "--json");
  const imported = muster("import", ".", "--adopt", "--data", data, "--json");
  const uploaded = await upload(project, path.join(home, "uploaded"));
  await runMuster("evaluate", "billing-queues-builder", "--data", data);
  deepenStudio(data);

  const studio = await serveStudio(data);
  try {
    const atRest = await timePages(studio.url, { isWrittenTo: false });
    const written = await timePages(studio.url, { isWrittenTo: true });
    return [
      { what: "`muster check`", unit: "ms", value: check.ms },
      { what: "Its peak memory", unit: "MB", value: check.peakMb },
      { what: "`muster import --adopt`", unit: "ms", value: imported.ms, limit: 30_000 },
      { what: "Its peak memory", unit: "MB", value: imported.peakMb },
      { what: "The server importing one zip", unit: "ms", value: uploaded.ms, limit: 30_000 },
      { what: "The server's peak memory in that", unit: "MB", value: uploaded.peakMb, limit: 400 },
      ...PAGES.flatMap(({ what }, index): Figure[] => [
        { what: `${what}, p95`, unit: "ms", value: atRest[index] ?? Number.NaN, limit: 100 },
        {
          what: `${what} after each save, p95`,
          unit: "ms",
          value: written[index] ?? Number.NaN,
          limit: 100,
        },
      ]),
      {
        what: "The server's peak memory over those",
        unit: "MB",
        value: peakMbOf(studio.pid),
        limit: 400,
      },
    ];
  } finally {
    await studio.stop();
    fs.rmSync(home, { recursive: true });
  }
}

async function upload(project: string, data: string): Promise<{ ms: number; peakMb: number }> {
  const folder = path.join(project, ".claude/agents");
  const zip = packArchive(
    fs.readdirSync(folder).map((name) => ({
      path: `.claude/agents/${name}`,
      bytes: fs.readFileSync(path.join(folder, name)),
    })),
  );
  const studio = await serveStudio(data);
  try {
    const started = performance.now();
    const request = {
      method: "POST",
      headers: { "content-type": "application/zip" },
      body: zip.slice(),
    };
    let { job } = await (await fetch(`${studio.url}/api/v1/import?wait=60`, request)).json();
    while (job.status === "running") {
      job = await (await fetch(`${studio.url}/api/v1/jobs/${job.id}?wait=60`)).json();
    }
    if (job.status !== "done") throw new Error(`The import ended as ${job.status}: ${job.error}`);
    return { ms: performance.now() - started, peakMb: peakMbOf(studio.pid) };
  } finally {
    await studio.stop();
  }
}

/** Only Linux tells. */
function peakMbOf(pid: number): number {
  if (process.platform !== "linux") return Number.NaN;
  return Number(/VmHWM:\s*(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}
