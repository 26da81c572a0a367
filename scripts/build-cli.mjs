import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const root = path.resolve(import.meta.dirname, "..");

// Bundled CommonJS packages call `require` for Node's own modules, which an ES module lacks.
const REQUIRE_SHIM =
  'import{createRequire as __createRequire}from"node:module";' +
  "const require=__createRequire(import.meta.url);";

/** `z.locales` keeps every translation of zod's messages in the bundle, to be parsed at each start. */
const englishZod = {
  name: "english-zod",
  setup({ onLoad }) {
    onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    }));
  },
};

const ONNX_RUNTIME = "ort-wasm-simd-threaded.wasm";

/** The sentence model's thread, with the one file that it needs of onnxruntime-web's 140 MB. */
async function buildEmbedWorker(folder) {
  await build({
    absWorkingDir: root,
    entryPoints: ["lib/server/embedding/embed-worker.ts"],
    outfile: path.join(folder, "worker.mjs"),
    bundle: true,
    minify: true,
    platform: "node",
    format: "esm",
    target: "node20",
    banner: { js: REQUIRE_SHIM },
    logLevel: "warning",
  });
  const runtime = path.join(root, "node_modules/onnxruntime-web/dist", ONNX_RUNTIME);
  fs.copyFileSync(runtime, path.join(folder, ONNX_RUNTIME));
}

/**
 * Bundles the command line into `cli.js`, `chunks/`, `embedder/` and `migrations/` under `outdir`,
 * and leaves the rest of that folder alone. Each command is a chunk, loaded only when it runs.
 */
export async function buildCli(outdir = path.join(root, "dist")) {
  const { metafile } = await build({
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
    // Their ES module builds: yaml's CommonJS one keeps its unused parts, and the other's cannot be bundled.
    alias: {
      yaml: "./node_modules/yaml/browser/index.js",
      "jsonc-parser": "./node_modules/jsonc-parser/lib/esm/main.js",
    },
    banner: { js: REQUIRE_SHIM },
    plugins: [englishZod],
    metafile: true,
    logLevel: "warning",
  });

  await buildEmbedWorker(path.join(outdir, "embedder"));

  // Pruned last, so that a build that fails leaves the previous one working.
  const current = new Set(Object.keys(metafile.outputs).map((file) => path.basename(file)));
  for (const chunk of fs.readdirSync(path.join(outdir, "chunks"))) {
    if (!current.has(chunk)) fs.rmSync(path.join(outdir, "chunks", chunk));
  }
  const migrations = path.join(outdir, "migrations");
  fs.rmSync(migrations, { recursive: true, force: true });
  fs.cpSync(path.join(root, "prisma/migrations"), migrations, { recursive: true });
}

const script = process.argv[1];
if (script && import.meta.url === pathToFileURL(fs.realpathSync(script)).href) {
  await buildCli(process.argv[2] && path.resolve(process.argv[2]));
}
