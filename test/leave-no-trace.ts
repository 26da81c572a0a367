import { afterAll, vi } from "vitest";

// Test files take turns in one process, so each hands it on as it found it.
const environment = { ...process.env };

afterAll(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();

  for (const name of Object.keys(process.env)) if (!(name in environment)) delete process.env[name];
  Object.assign(process.env, environment);

  // What the server keeps once for each process.
  await globalThis.musterConnection?.engine.client.$disconnect();
  for (const name of Object.keys(globalThis)) {
    if (name.startsWith("muster")) Reflect.deleteProperty(globalThis, name);
  }
});
