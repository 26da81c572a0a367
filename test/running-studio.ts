import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { promisify } from "node:util";

const MUSTER = path.join(import.meta.dirname, "../bin/muster.js");

/** Keeps Chromium from calling home, so that any request seen is the page's own. */
export const BROWSER_OPTIONS = {
  executablePath: process.env.CHROMIUM_PATH,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};

export interface RunningStudio {
  url: string;
  /** What the server has written to standard error. */
  log(): string;
  stop(): Promise<void>;
}

/** The built `muster serve`, on loopback, once it has printed its address. */
export async function serveStudio(data: string, port = 0): Promise<RunningStudio> {
  const args = [MUSTER, "serve", "--data", data, "--port", String(port)];
  const server = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "pipe"] });
  let log = "";
  server.stderr.on("data", (chunk) => {
    log += chunk;
  });
  const url = await new Promise<string>((resolve, reject) => {
    server.stdout.on("data", (chunk) => {
      const address = String(chunk).match(/http:\/\/[\d.:]+/)?.[0];
      if (address) resolve(address);
    });
    server.once("exit", () => reject(new Error(`muster serve ended early:\n${log}`)));
  });
  return { url, log: () => log, stop: () => kill(server) };
}

export async function kill(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill("SIGKILL");
  await once(child, "exit");
}

/** Runs the built command line, and gives what it printed. */
export async function runMuster(...args: string[]): Promise<string> {
  return (await promisify(execFile)(process.execPath, [MUSTER, ...args])).stdout;
}
