import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Worker } from "node:worker_threads";
import { EmbedError } from "./embed-error";
import type { SentenceModel } from "./sentence-model";

/** WebAssembly's memory never shrinks, so only ending the thread gives it back. */
const IDLE_MS = 10 * 60_000;
/** For one call, loading included. */
const ANSWER_LIMIT_MS = 300_000;

/** Runs a model on a thread of its own, started on demand. It takes one call at a time. */
export class EmbedThread {
  private worker: Worker | null = null;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly model: SentenceModel) {}

  get isRunning(): boolean {
    return this.worker !== null;
  }

  async run(texts: readonly string[]): Promise<Float32Array[]> {
    const worker = this.worker ?? this.start();
    this.stopAfter(ANSWER_LIMIT_MS);
    try {
      return await ask(worker, texts);
    } catch (cause) {
      this.stop();
      throw new EmbedError(this.model.weights, cause);
    } finally {
      worker.unref();
      this.stopAfter(IDLE_MS);
    }
  }

  stop(): void {
    void this.worker?.terminate();
    this.worker = null;
  }

  private stopAfter(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.stop(), ms).unref();
  }

  private start(): Worker {
    // Not imported, because Turbopack would then try to bundle the worker's file for itself.
    const { Worker } = process.getBuiltinModule("node:worker_threads");
    const worker = new Worker(workerFile(), { workerData: this.model, execArgv: [] });
    const forget = (): void => {
      if (this.worker === worker) this.worker = null;
    };
    this.worker = worker.on("error", forget).on("exit", forget);
    return worker;
  }
}

function ask(worker: Worker, texts: readonly string[]): Promise<Float32Array[]> {
  return new Promise((resolve, reject) => {
    const ended = (): void => reject(new Error("its thread ended without an answer"));
    worker.once("error", reject).once("exit", ended);
    worker.once("message", (vectors) => {
      worker.off("error", reject).off("exit", ended);
      resolve(vectors);
    });
    worker.ref();
    worker.postMessage(texts);
  });
}

/** Bundled code cannot find it from here, so the command line and `npm run dev` name it. */
function workerFile(): string {
  if (process.env.MUSTER_EMBED_WORKER) return process.env.MUSTER_EMBED_WORKER;
  const here = path.dirname(fileURLToPath(import.meta.url));
  return path.join(/* turbopackIgnore: true */ here, "embed-worker-source.mjs");
}
