import fs from "node:fs";
import path from "node:path";
import { defineConfig } from "vitest/config";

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
  resolve: { alias: { "@": root } },
  test: {
    setupFiles: ["test/leave-no-trace.ts", "test/own-cache.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: "100%",
    // Optimising Prisma's WebAssembly costs more than the few queries of a test gain from it.
    execArgv: ["--wasm-tiering-budget=1000000000"],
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
