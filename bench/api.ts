import path from "node:path";
import { runMuster, serveStudio } from "@/test/running-studio";
import { serveBare } from "./bare-server";
import { generateAgents } from "./generate-agents";
import { type Measurement, percentile } from "./measurement";

const AGENTS = 1_000;
const WARM_UP = 100;
const AIM_MS = 20;

const READS = [
  { what: "a live version", query: "" },
  { what: "a live version as OpenCode", query: "?format=opencode&allowWider=true" },
];

/** Reads each agent once with a token, one request at a time, from the built server in team mode. */
export async function benchApi(scratch: string): Promise<Measurement[]> {
  const project = path.join(scratch, "api-agents");
  const data = path.join(scratch, "api-studio");
  const muster = async (...args: string[]) =>
    JSON.parse(await runMuster(...args, "--data", data, "--json"));
  generateAgents(project, AGENTS);
  await muster("import", project, "--adopt");
  const { designs }: { designs: { name: string }[] } = await muster("list");
  const { secret } = await muster("token", "create", "Bench");
  const headers = { authorization: `Bearer ${secret}` };

  const studio = await serveStudio(data, { team: true });
  const measurements: Measurement[] = [];
  try {
    for (const { what, query } of READS) {
      const paths = designs.map(({ name }) => `/api/v1/designs/${name}/versions/live${query}`);
      const value = await p95(studio.url, paths, headers);
      const sample = await (await fetch(studio.url + paths[0], { headers })).text();
      const bare = await serveBare(sample);
      const floor = await p95(bare.url, paths, headers).finally(bare.stop);
      measurements.push({
        what: `Reading ${what} from the API, among 1,000 agents, p95`,
        unit: "ms",
        value,
        beside: { what: "a bare Node HTTP server sending one such reply", value: floor },
        aim: { text: "under 20 ms", met: value < AIM_MS },
      });
    }
  } finally {
    await studio.stop();
  }
  return measurements;
}

async function p95(url: string, paths: string[], headers: HeadersInit): Promise<number> {
  const times: number[] = [];
  for (const each of [...paths.slice(0, WARM_UP), ...paths]) {
    const started = performance.now();
    const response = await fetch(url + each, { headers });
    const text = await response.text();
    times.push(performance.now() - started);
    if (response.status !== 200) throw new Error(`${each} answered ${response.status}: ${text}`);
  }
  return percentile(times.slice(WARM_UP), 0.95);
}
