import type { ChildProcess } from "node:child_process";
import os from "node:os";
import { setTimeout as pause } from "node:timers/promises";
import { ReadBuffer, serializeMessage } from "@modelcontextprotocol/sdk/shared/stdio.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js";
import spawn from "cross-spawn";

const GRACE_MS = 500;
const KEPT_CHARACTERS = 20_000;

/**
 * The SDK's own ends only its child, which is often `npx` and not the server, and passes on
 * variables of Muster's. This ends the whole process group, and passes on only `PATH`.
 */
export class CommandTransport implements Transport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** The end of what it wrote to its standard error. */
  stderr = "";
  private child: ChildProcess | null = null;
  private ended: Promise<unknown> = Promise.resolve();
  private closing: Promise<void> | null = null;
  private readonly buffer = new ReadBuffer();
  private readonly killAll = (): void => this.signal("SIGKILL");

  constructor(
    private readonly command: string,
    private readonly args: readonly string[],
    private readonly variables: Record<string, string>,
  ) {}

  start(): Promise<void> {
    const env: Partial<NodeJS.ProcessEnv> = { PATH: process.env.PATH, ...this.variables };
    const child = spawn(this.command, this.args, {
      // Next's types say that every environment has NODE_ENV.
      env: env as NodeJS.ProcessEnv,
      cwd: os.homedir(),
      detached: process.platform !== "win32",
      windowsHide: true,
    });
    this.child = child;
    process.once("exit", this.killAll);
    this.ended = new Promise((resolve) => child.once("close", resolve)).then(() =>
      this.onclose?.(),
    );
    child.stdin?.on("error", (error) => this.onerror?.(error));
    child.stdout?.on("data", (chunk: Buffer) => this.receive(chunk));
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.stderr = (this.stderr + text).slice(-KEPT_CHARACTERS);
    });
    return new Promise((resolve, reject) => child.once("spawn", resolve).on("error", reject));
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.child?.stdin?.write(serializeMessage(message));
  }

  close(): Promise<void> {
    this.closing ??= this.end();
    return this.closing;
  }

  /** The protocol's order: close its input, then ask, then insist. */
  private async end(): Promise<void> {
    const grace = () => Promise.race([this.ended, pause(GRACE_MS)]);
    this.child?.stdin?.end();
    await grace();
    this.signal("SIGTERM");
    await grace();
    this.killAll();
    await grace();
    process.off("exit", this.killAll);
  }

  private signal(name: NodeJS.Signals): void {
    const pid = this.child?.pid;
    if (pid === undefined) return;
    try {
      if (process.platform === "win32") this.child?.kill(name);
      else process.kill(-pid, name);
    } catch {
      // They have all ended already.
    }
  }

  private receive(chunk: Buffer): void {
    try {
      this.buffer.append(chunk);
    } catch {
      // A message over the SDK's limit of size.
      return void this.close();
    }
    for (;;) {
      try {
        const message = this.buffer.readMessage();
        if (message === null) return;
        this.onmessage?.(message);
      } catch {
        // Many servers print a banner among their messages.
      }
    }
  }
}
