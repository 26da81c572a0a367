import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["test/hosts/**/*.test.ts"],
    globalSetup: "test/hosts/install-hosts.ts",
    // One host at a time: side by side on two cores, they reach their own time limits.
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 300_000,
    reporters: "verbose",
  },
});
