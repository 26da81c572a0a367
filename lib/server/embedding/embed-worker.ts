import { parentPort, workerData } from "node:worker_threads";
import { loadEncoder } from "./load-encoder";

// Whatever throws here ends the thread, and reaches `EmbedThread` as its `error` event.
const encode = await loadEncoder(workerData);

parentPort?.on("message", async (texts: string[]) => {
  const vectors: Float32Array[] = [];
  for (const text of texts) vectors.push(await encode(text));
  parentPort?.postMessage(vectors);
});
