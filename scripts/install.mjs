import fs from "node:fs";
import path from "node:path";
import { attempt, ROOT, run } from "./run.mjs";

const OPENS_SQLITE = "new (require('better-sqlite3'))(':memory:')";

/** npm hands its flags on to scripts. Those of `npm install -g` or `npm pack` would misdirect ours. */
const OUTER_FLAGS = Object.fromEntries(
  ["global", "location", "dry_run", "allow_scripts", "install_strategy"].map((flag) => [
    `npm_config_${flag}`,
    undefined,
  ]),
);

function packagesIn(lockFile) {
  const file = path.join(ROOT, lockFile);
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")).packages : {};
}

/** npm records what it has installed in node_modules/.package-lock.json. */
function matchesLock() {
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([name, { version, optional }]) =>
      name === "" || optional || installed[name]?.version === version,
  );
}

/** Installs the locked packages, unless they are already there. That is enough to build. */
export function installPackages() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Muster needs Node 20.19 or later, and this is ${process.versions.node}.`);
    process.exit(1);
  }

  if (!matchesLock()) {
    console.log("Installing dependencies…");
    run("npm", ["ci", "--include=dev", "--ignore-scripts", "--loglevel=error"], OUTER_FLAGS);
  }
}

/** Installs all that it takes to run Muster from its sources. */
export function install() {
  installPackages();

  // The one package with native code. This also mends it after a change of Node version.
  if (attempt(process.execPath, ["-e", OPENS_SQLITE], { stdio: "ignore" })) return;
  console.log("Setting up SQLite. Where it has to be compiled, this takes a minute or two…");
  if (!attempt("npm", ["rebuild", "better-sqlite3"])) {
    console.error(
      "SQLite did not compile. Install Python 3, make and a C++ compiler, then try again.",
    );
    process.exit(1);
  }
}
