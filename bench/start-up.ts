import { serveStudio } from "@/test/running-studio";
import { type Server, serveBare } from "./bare-server";
import { type Measurement, percentile } from "./measurement";

const ROUNDS = 7;
const AIM_MS = 2_000;

/** From starting the process to a 200 from the health check, on a new data folder each time. */
export async function benchStartUp(scratch: string): Promise<Measurement[]> {
  const ours: number[] = [];
  const bare: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await timeUntilHealthy(() => serveStudio(`${scratch}/start-${round}`)));
    bare.push(await timeUntilHealthy(serveBare));
  }
  const value = percentile(ours, 0.5);
  return [
    {
      what: "`muster serve` to healthy, median",
      unit: "ms",
      value,
      beside: { what: "a bare Node HTTP server", value: percentile(bare, 0.5) },
      aim: { text: "under 2 s", met: value < AIM_MS },
    },
  ];
}

async function timeUntilHealthy(start: () => Promise<Server>): Promise<number> {
  const started = performance.now();
  const { url, stop } = await start();
  const { status } = await fetch(`${url}/api/health`);
  const elapsed = performance.now() - started;
  await stop();
  if (status !== 200) throw new Error(`The health check answered ${status}.`);
  return elapsed;
}
