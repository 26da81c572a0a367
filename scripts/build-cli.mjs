import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const root = path.resolve(import.meta.dirname, "..");

// Bundled CommonJS packages call `require` for Node's own modules, which an ES module lacks.
const REQUIRE_SHIM =
  'import{createRequire as __createRequire}from"node:module";' +
  "const require=__createRequire(import.meta.url);";

/**
 * Bundles the command line into `cli.js`, `chunks/` and `migrations/` under `outdir`, and leaves
 * the rest of that folder alone. Each command is a chunk of its own, loaded only when it runs.
 */
export async function buildCli(outdir = path.join(root, "dist")) {
  for (const stale of ["chunks", "migrations"]) {
    fs.rmSync(path.join(outdir, stale), { recursive: true, force: true });
  }
  await build({
    absWorkingDir: root,
    entryPoints: { cli: "cli/main.ts" },
    outdir,
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    minify: true,
    platform: "node",
    format: "esm",
    target: "node20",
    external: ["better-sqlite3"],
    banner: { js: REQUIRE_SHIM },
    logLevel: "warning",
  });
  fs.cpSync(path.join(root, "prisma/migrations"), path.join(outdir, "migrations"), {
    recursive: true,
  });
}

const script = process.argv[1];
if (script && import.meta.url === pathToFileURL(fs.realpathSync(script)).href) {
  await buildCli(process.argv[2] && path.resolve(process.argv[2]));
}
