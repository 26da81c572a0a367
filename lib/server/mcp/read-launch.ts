import fs from "node:fs";
import path from "node:path";
import envPaths from "env-paths";
import { type Launch, PORTABLE_LAUNCH } from "@/lib/ship/formula-config/launch";
import { type Actor, may } from "../actor/actor";
import { databaseFile } from "../database/location";

/** The shortest command that starts this Muster, on this studio, from any folder of this machine. */
export function readLaunch(): Launch {
  const folder = path.dirname(databaseFile());
  // Hosts pass few variables on, so a default that rests on one is no default there.
  const isDefault =
    !process.env.XDG_DATA_HOME && folder === envPaths("muster", { suffix: "" }).data;
  const args = [...PORTABLE_LAUNCH.args, ...(isDefault ? [] : ["--data", folder])];
  const program = process.env.MUSTER_PROGRAM;
  return !program || isOnPath(program)
    ? { command: PORTABLE_LAUNCH.command, args }
    : { command: process.execPath, args: [realPath(program) ?? program, ...args] };
}

/** The server's paths are an owner's business, and of no use on another machine. */
export function launchShownTo(actor: Actor): Launch {
  return may(actor, "administer") ? readLaunch() : PORTABLE_LAUNCH;
}

function isOnPath(program: string): boolean {
  // On Windows it is a batch file, which a host cannot start without a shell.
  if (process.platform === "win32") return false;
  const found = (process.env.PATH ?? "")
    .split(path.delimiter)
    // npm and npx add their folders for one command only.
    .filter((folder) => path.isAbsolute(folder) && !folder.includes("node_modules"))
    .map((folder) => realPath(path.join(folder, PORTABLE_LAUNCH.command)))
    .find(Boolean);
  return found === realPath(program);
}

function realPath(file: string): string | null {
  try {
    return fs.realpathSync(file);
  } catch {
    return null;
  }
}
