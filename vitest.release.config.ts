import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["test/releases/freeze.ts"],
    setupFiles: "test/own-cache.ts",
    testTimeout: 300_000,
  },
});
