import path from "node:path";
import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";

export default defineConfig(tests, {
  testDir: ".",
  testMatch: "take-screenshots.ts",
  outputDir: path.join(import.meta.dirname, "../../test-results"),
  workers: 1,
  timeout: 300_000,
  use: { viewport: { width: 1280, height: 800 }, colorScheme: "light" },
});
