import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import path from "node:path";
import { promisify } from "node:util";

const MUSTER = path.join(import.meta.dirname, "../bin/muster.js");

/** For a process that is gone in seconds, before V8's optimising compilers have paid their way. */
export const SHORT_LIVED = [
  "--wasm-tiering-budget=1000000000",
  "--min-semi-space-size=16",
  ...(process.versions.node.startsWith("20.") ? ["--interrupt-budget=2000000"] : []),
];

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
  pid: number;
  /** For becoming the owner of a team's studio that has none. */
  setupCode: string | null;
  /** What the server has written to standard error. */
  log(): string;
  stop(): Promise<void>;
}

interface ServeOptions {
  port?: number;
  /** People sign in. They reach it where it listens, unless this is another address. */
  team?: boolean | string;
  nodeArgs?: readonly string[];
  /** Another Muster than this checkout's, or another place to start it in. */
  launch?: { script?: string; cwd?: string; env?: NodeJS.ProcessEnv };
}

/** The built `muster serve`, on loopback, once it has printed its address. */
export async function serveStudio(
  data: string,
  { port, team = false, nodeArgs = [], launch = {} }: ServeOptions = {},
): Promise<RunningStudio> {
  const chosen = port ?? (team === true ? await freePort() : 0);
  const publicUrl = team === true ? `http://127.0.0.1:${chosen}` : team;
  const args = [
    ...nodeArgs,
    launch.script ?? MUSTER,
    "serve",
    "--json",
    "--data",
    data,
    "--port",
    String(chosen),
  ];
  if (publicUrl) args.push("--url", publicUrl);
  const server = spawn(process.execPath, args, {
    cwd: launch.cwd,
    env: launch.env,
    stdio: ["ignore", "pipe", "pipe"],
  });
  let log = "";
  server.stderr.on("data", (chunk) => {
    log += chunk;
  });
  const printed = await new Promise<string>((resolve, reject) => {
    server.stdout.on("data", (chunk) => resolve(String(chunk)));
    server.once("exit", () => reject(new Error(`muster serve ended early:\n${log}`)));
  });
  const { url, setupCode, error } = JSON.parse(printed);
  if (error) throw new Error(`muster serve failed: ${error.message}`);
  return { url, pid: server.pid ?? 0, setupCode, log: () => log, stop: () => kill(server) };
}

async function freePort(): Promise<number> {
  const probe = net.createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as net.AddressInfo;
  await once(probe.close(), "close");
  return port;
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
