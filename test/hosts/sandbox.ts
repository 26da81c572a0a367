import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { RawFile } from "@/lib/formats/source-file";
import { type MockModel, startMockModel } from "./mock-model";

const TIME_LIMIT_MS = 240_000;

export interface HostProcess {
  /** Standard output and standard error so far. */
  output(): string;
  finished: Promise<unknown>;
  kill(): void;
}

/** A scratch home with a project in it, and a mock model on loopback. */
export interface Sandbox {
  home: string;
  project: string;
  modelUrl: string;
  start(
    command: string,
    args: string[],
    env: Record<string, string>,
    limitMs?: number,
  ): HostProcess;
}

export function writeFiles(root: string, files: readonly RawFile[]): void {
  for (const file of files) writeFile(path.join(root, file.path), file.bytes);
}

export function writeFile(file: string, content: string | Uint8Array): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

/** Afterwards every process that `use` started is ended and the home is removed. */
export async function inSandbox<T>(
  model: MockModel,
  use: (sandbox: Sandbox) => Promise<T>,
): Promise<T> {
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "muster-host-")));
  const project = path.join(home, "project");
  const temporary = path.join(home, "tmp");
  for (const folder of [project, temporary]) fs.mkdirSync(folder);
  const server = await startMockModel(model);
  const running = new Map<ChildProcess, Promise<unknown>>();

  function start(
    command: string,
    args: string[],
    env: Record<string, string>,
    limitMs = TIME_LIMIT_MS,
  ): HostProcess {
    const child = spawn(command, args, {
      cwd: project,
      stdio: ["ignore", "pipe", "pipe"],
      timeout: limitMs,
      killSignal: "SIGKILL",
      // Nothing is inherited. The mock is also the proxy, so it refuses calls meant for elsewhere.
      env: {
        HOME: home,
        TMPDIR: temporary,
        PATH: "/usr/bin:/bin",
        HTTP_PROXY: server.url,
        HTTPS_PROXY: server.url,
        NO_PROXY: "127.0.0.1",
        DO_NOT_TRACK: "1",
        ...env,
      },
    });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        output += text;
      });
    }
    const finished = once(child, "close");
    running.set(child, finished);
    return { output: () => output, finished, kill: () => child.kill("SIGKILL") };
  }

  try {
    const result = await use({ home, project, modelUrl: server.url, start });
    if (server.errors.length > 0) throw new AggregateError(server.errors, "The mock model failed.");
    return result;
  } finally {
    for (const child of running.keys()) child.kill("SIGKILL");
    await Promise.allSettled(running.values());
    server.close();
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
