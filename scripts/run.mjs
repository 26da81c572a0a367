import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const NO_TELEMETRY = { NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1" };

/** Runs a program in the project's root, and says whether it succeeded. */
export function attempt(command, args, options = {}) {
  const { status } = spawnSync(command, args, {
    cwd: ROOT,
    stdio: "inherit",
    // npm and npx are batch files on Windows.
    shell: process.platform === "win32" && command !== process.execPath,
    ...options,
    env: { ...process.env, ...NO_TELEMETRY, ...options.env },
  });
  return status === 0;
}

/** Runs a program, and ends this script if it fails. */
export function run(command, args, env = {}) {
  if (!attempt(command, args, { env })) process.exit(1);
}

/** The script behind an installed package's command. */
export function toolPath(name) {
  const folder = path.join(ROOT, "node_modules", name);
  const { bin } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
  return path.join(folder, typeof bin === "string" ? bin : Object.values(bin)[0]);
}

export function runTool(name, args, env = {}) {
  run(process.execPath, [toolPath(name), ...args], env);
}

/** As `runTool`, but this script goes on meanwhile. The tool ends when it does. */
export async function startTool(name, args) {
  const tool = spawn(process.execPath, [toolPath(name), ...args], {
    cwd: ROOT,
    stdio: "inherit",
    env: { ...process.env, ...NO_TELEMETRY },
  });
  process.once("exit", () => tool.kill());
  const [status] = await once(tool, "exit");
  if (status !== 0) process.exit(1);
}
