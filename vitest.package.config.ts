import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["test/package/**/*.test.ts"],
    setupFiles: "test/own-cache.ts",
    testTimeout: 300_000,
    // Installing may build the studio and compile SQLite.
    hookTimeout: 1_800_000,
    reporters: "verbose",
  },
});
