import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { attempt, ROOT, run } from "./run.mjs";

const STAMP = path.join(ROOT, "node_modules/.muster-installed");
const OPENS_SQLITE = "new (require('better-sqlite3'))(':memory:')";

/** Installs the locked dependencies, unless they are already there. */
export function install() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Muster needs Node 20.19 or later, and this is ${process.versions.node}.`);
    process.exit(1);
  }

  const lock = fs.readFileSync(path.join(ROOT, "package-lock.json"));
  const wanted = createHash("sha256").update(lock).digest("hex");
  if (!fs.existsSync(STAMP) || fs.readFileSync(STAMP, "utf8") !== wanted) {
    console.log("Installing dependencies…");
    run("npm", ["ci", "--include=dev", "--ignore-scripts", "--loglevel=error"]);
    fs.writeFileSync(STAMP, wanted);
  }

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
