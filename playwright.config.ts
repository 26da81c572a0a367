import { defineConfig } from "@playwright/test";
import { BROWSER_OPTIONS } from "./test/running-studio";

export default defineConfig({
  testDir: "e2e",
  workers: 1,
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
