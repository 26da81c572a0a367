import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LONGEST_TIMEOUT_SECONDS } from "@/lib/models/endpoint";
import type { EndpointInput } from "@/lib/server/model/endpoint-input";
import type { Llama } from "./install-model";

const FIRST_PORT = 4430;

export interface Served {
  endpoint: EndpointInput;
  stop(): Promise<void>;
}

interface Settings {
  context: number;
  longestReply: number;
  /** How many requests it answers at once, out of the one context. */
  slots?: number;
  key?: string;
}

/** llama.cpp's server on loopback. It takes the likeliest token, so that a run can be repeated. */
export async function startLlama(
  { server, gguf, template }: Llama,
  { context, longestReply, slots = 1, key }: Settings,
): Promise<Served> {
  const port = await freePort(FIRST_PORT);
  const modelId = path.basename(gguf, ".gguf");
  const flags = [
    ["--model", gguf, "--alias", modelId, "--host", "127.0.0.1", "--port", port],
    ["--ctx-size", context, "--n-predict", longestReply, "--temp", 0],
    ["--parallel", slots, "--kv-unified"],
    ["--threads", process.env.LLAMA_ARG_THREADS || 1, "--jinja"],
    template ? ["--chat-template-file", template] : [],
    key ? ["--api-key", key] : [],
  ];
  const child = spawn(server, flags.flat().map(String), { stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  child.stderr.on("data", (text) => {
    log = (log + text).slice(-2000);
  });
  const closed = once(child, "close");
  // Asked politely, it would first finish its reply.
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);

  const origin = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${origin}/health`).catch(() => null))?.ok) {
    if (child.exitCode !== null || child.signalCode !== null) {
      throw new Error(`llama-server stopped as it started:\n${log}`);
    }
    await sleep(200);
  }
  return {
    endpoint: {
      provider: "llama.cpp",
      address: `${origin}/v1`,
      modelId,
      timeoutSeconds: LONGEST_TIMEOUT_SECONDS,
      key: key ? { value: key } : "none",
    },
    async stop() {
      process.off("exit", kill);
      kill();
      await closed;
    },
  };
}

function freePort(port: number): Promise<number> {
  return new Promise((resolve) => {
    const probe = net.createServer().once("error", () => resolve(freePort(port + 1)));
    probe.listen(port, "127.0.0.1", () => probe.close(() => resolve(port)));
  });
}
