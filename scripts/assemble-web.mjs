import fs from "node:fs";
import path from "node:path";
import { compressScripts } from "./compress-scripts.mjs";
import { ROOT } from "./run.mjs";

const WEB = path.join(ROOT, "dist/web");
/** Native code must come from the user's own install. The rest is here only on its account. */
const NATIVE_PACKAGES = [
  ...["better-sqlite3", "bindings", "file-uri-to-path"],
  ...["sharp", "@img", "detect-libc", "semver"],
];
/** Source maps, the build's lists of traced files, and 4 MB of metrics for compiling `next/font`. */
const NEVER_READ = /\.map$|\.nft\.json$|capsize-font-metrics\.json$/;
/** Next also copies any file of the checkout whose name the server uses, such as a studio's `secret`. */
const SERVER_PARTS = [".next", "node_modules", "server.js"];

const remove = (target) => fs.rmSync(target, { recursive: true, force: true });

/** Files and links alike, without following the links. */
function entriesUnder(folder) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const full = path.join(folder, entry.name);
    return entry.isDirectory() ? entriesUnder(full) : full;
  });
}

/** Turbopack imports external packages as `name-<hash>` through links, which do not survive packing. */
function restorePackageNames() {
  const links = path.join(WEB, ".next/node_modules");
  const aliases = entriesUnder(links).map((link) =>
    path.relative(links, link).replaceAll("\\", "/"),
  );
  for (const file of entriesUnder(path.join(WEB, ".next/server"))) {
    if (!file.endsWith(".js")) continue;
    const restored = aliases.reduce(
      (code, alias) => code.replaceAll(alias, alias.replace(/-[0-9a-f]{16}$/, "")),
      fs.readFileSync(file, "utf8"),
    );
    fs.writeFileSync(file, restored);
  }
  remove(links);
}

/** Next's saved settings name the folder it was built in, which the server has no use for. */
function forgetBuildFolder() {
  const folder = JSON.stringify(path.resolve(ROOT));
  for (const name of ["server.js", ".next/required-server-files.json"]) {
    const file = path.join(WEB, name);
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replaceAll(folder, '"."'));
  }
}

/** Makes Next's standalone output a folder that runs anywhere, beside an installed better-sqlite3. */
export function assembleWeb() {
  remove(WEB);
  for (const part of SERVER_PARTS) {
    const from = path.join(ROOT, ".next/standalone", part);
    fs.cpSync(from, path.join(WEB, part), { recursive: true, verbatimSymlinks: true });
  }
  fs.cpSync(path.join(ROOT, ".next/static"), path.join(WEB, ".next/static"), { recursive: true });
  compressScripts(path.join(WEB, ".next/static"));
  restorePackageNames();
  for (const name of NATIVE_PACKAGES) remove(path.join(WEB, "node_modules", name));
  for (const file of entriesUnder(WEB)) if (NEVER_READ.test(file)) remove(file);
  forgetBuildFolder();
  fs.writeFileSync(path.join(WEB, "package.json"), '{ "type": "module" }\n');

  const strays = entriesUnder(WEB).filter(
    (file) =>
      /\.(node|db)$|[\\/]\.env/.test(path.relative(ROOT, file)) ||
      fs.lstatSync(file).isSymbolicLink(),
  );
  if (strays.length > 0) throw new Error(`These must not ship: ${strays.join(", ")}`);
}
