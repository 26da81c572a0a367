import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["test/model/**/*.test.ts"],
    globalSetup: "test/model/install-model.ts",
    setupFiles: "test/own-cache.ts",
    // One server at a time, or they fight for the cores.
    fileParallelism: false,
    testTimeout: 1_200_000,
    hookTimeout: 300_000,
    reporters: "verbose",
  },
});
