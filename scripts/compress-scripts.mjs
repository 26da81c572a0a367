import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";
import { ROOT } from "./run.mjs";

const ROUTE_STATS = path.join(ROOT, ".next/diagnostics/route-bundle-stats.json");

/** Writes the Brotli copy of each script, which next.config.ts serves to a browser that takes it. */
export function compressScripts(staticFolder) {
  const routes = JSON.parse(fs.readFileSync(ROUTE_STATS, "utf8"));
  const loadedFirst = new Set(
    routes.flatMap(({ firstLoadChunkPaths }) =>
      firstLoadChunkPaths.map((file) => path.basename(file)),
    ),
  );
  const [from, to] = [path.join(staticFolder, "chunks"), path.join(staticFolder, "brotli")];
  fs.mkdirSync(to);
  for (const name of fs.readdirSync(from).filter((file) => file.endsWith(".js"))) {
    // The best quality would add half a minute for Monaco and Mermaid.
    const params = { [zlib.constants.BROTLI_PARAM_QUALITY]: loadedFirst.has(name) ? 11 : 6 };
    const compressed = zlib.brotliCompressSync(fs.readFileSync(path.join(from, name)), { params });
    fs.writeFileSync(path.join(to, name), compressed);
  }
}
