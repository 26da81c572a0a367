import fs from "node:fs";
import path from "node:path";
import { ROOT } from "./run.mjs";

const SHIPPED_FOLDERS = ["app", "cli", "components", "lib"];
const SHIPPED_FILE = /(?<!\.test)\.(tsx?|css)$/;
const IMPORT = /(?:from|import)[ (]"((?:@[\w.-]+\/)?\w[\w.-]*)[/"]/g;
/** Next imports it for every page, so no source has to. */
const IMPLIED = ["react-dom"];

function importedNames() {
  return SHIPPED_FOLDERS.flatMap((folder) =>
    fs
      .readdirSync(path.join(ROOT, folder), { recursive: true })
      .filter((name) => SHIPPED_FILE.test(name))
      .flatMap((name) => [
        ...fs.readFileSync(path.join(ROOT, folder, name), "utf8").matchAll(IMPORT),
      ])
      .map(([, name]) => name),
  );
}

/** Where Node would find the package from `folder`, within the project. */
function locate(name, folder) {
  for (let from = folder; from.startsWith(ROOT); from = path.dirname(from)) {
    const candidate = path.join(from, "node_modules", name);
    if (fs.existsSync(candidate)) return candidate;
  }
  return path.join(ROOT, "node_modules", name);
}

const manifestIn = (folder) =>
  JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));

/**
 * The packages that the product imports, and all that they depend on. Turbopack does not say what
 * it kept of them, so this errs on the side of naming too many.
 */
export function bundledPackages() {
  const { dependencies, devDependencies } = manifestIn(ROOT);
  const direct = [...importedNames(), ...IMPLIED].filter((name) =>
    Object.hasOwn(devDependencies, name),
  );
  const found = new Map();
  const visit = (name, from) => {
    const folder = locate(name, from);
    if (found.has(folder) || name.startsWith("@types/") || Object.hasOwn(dependencies, name))
      return;
    const manifest = manifestIn(folder);
    found.set(folder, { folder, manifest });
    for (const dependency of Object.keys(manifest.dependencies ?? {})) visit(dependency, folder);
  };
  for (const name of direct) visit(name, ROOT);
  return [...found.values()];
}
