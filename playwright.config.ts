import os from "node:os";
import path from "node:path";
import { defineConfig } from "@playwright/test";
import { BROWSER_OPTIONS } from "./test/running-studio";

// Keeps the studios under test from the developer's own sentence model, and from the hub.
process.env.MUSTER_CACHE = path.join(import.meta.dirname, "test-results/cache");
process.env.MUSTER_EMBEDDING_MODEL = "";
process.env.HF_HUB_OFFLINE = "1";
// And from the sources of skills that a design may name.
process.env.MUSTER_GITHUB_URL = "file:///no-github-in-tests";
process.env.CLAWHUB_REGISTRY = "file:///no-hub-in-tests";

export default defineConfig({
  testDir: "e2e",
  // Each test has an empty studio to itself, and keeps about one core busy.
  fullyParallel: true,
  workers: Math.min(os.availableParallelism(), 4),
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: BROWSER_OPTIONS,
  },
});
