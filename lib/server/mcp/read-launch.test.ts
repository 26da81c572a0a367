import fs from "node:fs";
import path from "node:path";
import envPaths from "env-paths";
import { afterEach, expect, it, vi } from "vitest";
import { owner, scratchFolder } from "@/test/studio";
import { launchShownTo, readLaunch } from "./read-launch";

afterEach(() => vi.unstubAllEnvs());

/** Installs a program, with a link named `muster` in this folder of the PATH. */
function install(onPath: string, data = "/studio"): string {
  const root = fs.realpathSync(scratchFolder());
  const [program, folder] = [path.join(root, "muster.js"), path.join(root, onPath)];
  fs.writeFileSync(program, "");
  fs.mkdirSync(folder, { recursive: true });
  fs.symlinkSync(program, path.join(folder, "muster"));
  vi.stubEnv("PATH", folder);
  vi.stubEnv("MUSTER_PROGRAM", path.join(folder, "muster"));
  vi.stubEnv("MUSTER_DATA", data);
  vi.stubEnv("XDG_DATA_HOME", "");
  return program;
}

it("holds no path when Muster is on the PATH and the studio is the default", () => {
  install("bin");
  expect(readLaunch()).toEqual({ command: "muster", args: ["mcp", "--data", "/studio"] });
  vi.stubEnv("MUSTER_DATA", envPaths("muster", { suffix: "" }).data);
  expect(readLaunch()).toEqual({ command: "muster", args: ["mcp"] });
});

it("does not count on a PATH that only npx gave it, and shows its paths only to an owner", () => {
  const program = install("node_modules/.bin");
  const args = [program, "mcp", "--data", "/studio"];
  expect(launchShownTo(owner)).toEqual({ command: process.execPath, args });
  expect(launchShownTo({ ...owner, role: "editor" })).toEqual({ command: "muster", args: ["mcp"] });
});
