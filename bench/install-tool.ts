import { execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const CACHE = path.resolve(import.meta.dirname, "../node_modules/.cache");

/** Installs a package into a cache, apart from Muster's dependencies, and gives its folder. */
export function installTool(name: string, version: string): string {
  const folder = path.join(CACHE, `${name}-${version}`);
  // npm writes the lock file last, so an interrupted install is done again.
  if (!fs.existsSync(path.join(folder, "package-lock.json"))) {
    fs.mkdirSync(folder, { recursive: true });
    const manifest = { private: true, dependencies: { [name]: version } };
    fs.writeFileSync(path.join(folder, "package.json"), JSON.stringify(manifest));
    execSync("npm install --prefix . --ignore-scripts --no-audit --no-fund --loglevel=error", {
      cwd: folder,
      stdio: ["ignore", "ignore", "inherit"],
    });
  }
  return path.join(folder, "node_modules", name);
}
