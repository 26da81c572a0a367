import fs from "node:fs";
import path from "node:path";
import { attempt, toolPath } from "./run.mjs";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
/** The same engine with no window around it, which spares seconds for each new context. */
const HEADLESS_SHELL = "chromium-headless-shell";

async function findChromium(commands) {
  const { chromium } = await import("@playwright/test");
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const onPath = commands.flatMap((command) => folders.map((folder) => path.join(folder, command)));
  return [process.env.CHROMIUM_PATH, ...onPath, chromium.executablePath()].find(
    (candidate) => candidate && fs.existsSync(candidate),
  );
}

function installFromDebian() {
  if (process.getuid?.() !== 0 || !fs.existsSync("/etc/debian_version")) return;
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  attempt("apt-get", ["update", "-qq"], { env });
  attempt("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "chromium"], { env });
  // Apart, because older releases do not have it.
  attempt("apt-get", ["install", "-y", "-qq", "--no-install-recommends", HEADLESS_SHELL], { env });
}

function installFromPlaywright() {
  attempt(process.execPath, [toolPath("@playwright/test"), "install", "chromium"]);
}

/** The path of a Chromium, which is installed first if there is none and it can be. */
export async function ensureChromium({ preferShell = false } = {}) {
  for (const installer of [null, installFromDebian, installFromPlaywright]) {
    installer?.();
    const found = await findChromium(preferShell ? [HEADLESS_SHELL, ...COMMANDS] : COMMANDS);
    if (found) return found;
  }
  console.error(
    "The browser tests need Chromium, and it could not be installed here. Install it with your " +
      "package manager (Debian: sudo apt-get install chromium), or set CHROMIUM_PATH to Chrome.",
  );
  process.exit(1);
}
