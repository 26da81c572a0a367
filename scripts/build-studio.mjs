import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { assembleWeb } from "./assemble-web.mjs";
import { generateClient } from "./generate-client.mjs";
import { ROOT, runTool } from "./run.mjs";
import { writeNotices } from "./write-notices.mjs";

const STAMP = path.join(ROOT, "dist/.built-from");
const SOURCE_FOLDERS = ["app", "cli", "components", "lib", "prisma", "scripts"];
const NOT_SOURCE = /\.test\.ts$|[\\/]generated[\\/]|next-env\.d\.ts$/;

function sourceHash() {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    fs
      .readdirSync(path.join(ROOT, folder), { recursive: true })
      .map((name) => path.join(folder, name)),
  );
  const atRoot = fs.readdirSync(ROOT).filter((name) => /\.(ts|mjs|json)$/.test(name));
  const hash = createHash("sha256");
  for (const name of [...inFolders, ...atRoot].sort()) {
    const file = path.join(ROOT, name);
    if (NOT_SOURCE.test(name) || !fs.statSync(file).isFile()) continue;
    hash.update(name).update(fs.readFileSync(file));
  }
  return hash.digest("hex");
}

/** Builds the studio and the command line into dist/. */
export async function buildStudio({ hasClient = false } = {}) {
  const hash = sourceHash();
  fs.rmSync(STAMP, { force: true });
  if (!hasClient) generateClient();
  runTool("next", ["build"]);
  assembleWeb();
  // Imported late: it needs esbuild, which may only just have been installed.
  const { buildCli } = await import("./build-cli.mjs");
  await buildCli();
  writeNotices(path.join(ROOT, "dist/THIRD-PARTY-NOTICES.txt"));
  fs.writeFileSync(STAMP, hash);
}

export async function buildIfChanged(options) {
  if (!fs.existsSync(STAMP) || fs.readFileSync(STAMP, "utf8") !== sourceHash())
    await buildStudio(options);
}
