import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished, vi } from "vitest";
import { type HubAnswer, startHub } from "./mock-hub";

/** An empty cache folder of this test's own. */
export function cacheForTest(): string {
  const cache = fs.mkdtempSync(path.join(os.tmpdir(), "muster-cache-"));
  vi.stubEnv("MUSTER_CACHE", cache);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    fs.rmSync(cache, { recursive: true, force: true });
  });
  return cache;
}

/** Until the test ends, downloads come from a mock hub and go to an empty cache. */
export async function hubForTest(answer?: HubAnswer) {
  const cache = cacheForTest();
  const hub = await startHub(answer);
  vi.stubEnv("HF_ENDPOINT", hub.url);
  vi.stubEnv("HF_HUB_OFFLINE", "");
  onTestFinished(hub.stop);
  const cached = () => fs.readdirSync(cache, { recursive: true, encoding: "utf8" }).sort();
  return Object.assign(hub, { cache, cached });
}
