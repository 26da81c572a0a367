import fs from "node:fs";
import path from "node:path";
import { defineConfig } from "vitest/config";
import { plainExports } from "./test/plain-exports.mjs";

const root = import.meta.dirname;
const FOLDERS = ["lib", "cli", "components"];

/** The files that replace modules or count on loading them anew. */
const mocking = FOLDERS.flatMap((folder) =>
  fs
    .readdirSync(path.join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".test.ts"))
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((file) =>
      /\bvi\.(mock|doMock|resetModules)\(/.test(fs.readFileSync(path.join(root, file), "utf8")),
    ),
);

export default defineConfig({
  plugins: [plainExports()],
  resolve: {
    // The build of yaml that the command line bundles. The other reads process.env at every token.
    alias: { "@": root, yaml: path.join(root, "node_modules/yaml/browser/index.js") },
  },
  test: {
    setupFiles: ["test/leave-no-trace.ts", "test/own-cache.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: "100%",
    execArgv: [
      // Optimising Prisma's WebAssembly costs more than the few queries of a test gain from it.
      "--wasm-tiering-budget=1000000000",
      // Every core has a worker, so collect seldom and without helper threads.
      "--min-semi-space-size=64",
      "--max-semi-space-size=64",
      "--single-threaded-gc",
    ],
    // Keeps transformed modules on disk, for the other project and the next run.
    experimental: { fsModuleCache: true },
    projects: [
      {
        extends: true,
        // Loading the modules and warming them up takes longer than most files' tests do.
        test: {
          name: "shared",
          isolate: false,
          include: [`{${FOLDERS.join(",")}}/**/*.test.ts`],
          exclude: mocking,
        },
      },
      { extends: true, test: { name: "isolated", include: mocking } },
    ],
  },
});
