import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

export const CHECKOUT = path.resolve(import.meta.dirname, "../..");

export interface Installed {
  /** The package's own folder. */
  folder: string;
  /** The `muster` that npm has linked. */
  command: string;
}

/** A user's environment: nothing in it leads to the checkout's packages. */
export function userEnvironment(): NodeJS.ProcessEnv {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return {
    ...process.env,
    PATH: folders.filter((folder) => !folder.includes("node_modules")).join(path.delimiter),
    NODE_PATH: undefined,
    NODE_ENV: undefined,
  };
}

export async function runIn(cwd: string, command: string, ...args: string[]): Promise<string> {
  const options = { cwd, env: userEnvironment(), maxBuffer: 2 ** 26 };
  return (await promisify(execFile)(command, args, options)).stdout;
}

/** Parsing fails if the build has printed anything to standard output. */
async function pack(into: string): Promise<string> {
  const printed = await runIn(CHECKOUT, "npm", "pack", "--json", "--pack-destination", into);
  const [{ filename }] = Object.values<{ filename: string }>(JSON.parse(printed));
  return path.join(into, filename);
}

/**
 * Installs Muster under `scratch` as the README says to. By default that is the tarball, into a
 * project. A `way` with `git` in it takes the last commit instead, and one with `global` adds `-g`.
 */
export async function installPackage(scratch: string, way: string): Promise<Installed> {
  const isGit = way.includes("git");
  const source = isGit ? `git+${pathToFileURL(CHECKOUT)}` : await pack(scratch);
  if (way.includes("global")) {
    const flags = ["--global", "--prefix", scratch, ...(isGit ? ["--install-links"] : [])];
    await runIn(scratch, "npm", "install", ...flags, source);
    return {
      folder: path.join(scratch, "lib/node_modules/muster"),
      command: path.join(scratch, "bin/muster"),
    };
  }
  fs.writeFileSync(path.join(scratch, "package.json"), "{}");
  await runIn(scratch, "npm", "install", source);
  return {
    folder: path.join(scratch, "node_modules/muster"),
    command: path.join(scratch, "node_modules/.bin/muster"),
  };
}
