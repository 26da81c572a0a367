import { createHash } from "node:crypto";
import type { Embed } from "@/lib/routing/router";
import type { VectorStore } from "./vector-store";

/** About 35 MB at 384 dimensions. */
const MOST_IN_MEMORY = 20_000;
/** Callers take turns of this many texts, so a typed prompt does not wait for a whole roster. */
const TURN = 16;

export type OnEmbedded = (done: number, total: number) => void;
export type WatchedEmbed = (texts: readonly string[], onProgress?: OnEmbedded) => ReturnType<Embed>;

interface Options {
  /** Whatever decides a vector besides its text. */
  fingerprint: string;
  store: VectorStore;
  mostInMemory?: number;
}

/** Looks in memory, then on disk, and only then calls `compute`, never twice at once. */
export function cachedEmbed(
  compute: Embed,
  { fingerprint, store, mostInMemory = MOST_IN_MEMORY }: Options,
): WatchedEmbed {
  const recent = new Map<string, Float32Array>();
  let lastTurn: Promise<unknown> = Promise.resolve();

  const keyOf = (text: string): string =>
    createHash("sha256").update(fingerprint).update(text).digest().toString("hex", 0, 16);

  /** A map keeps its order of insertion, so the first key is the least recently used. */
  function remember(key: string, vector: Float32Array): void {
    recent.delete(key);
    recent.set(key, vector);
    if (recent.size > mostInMemory) recent.delete(recent.keys().next().value ?? key);
  }

  async function take(turn: [string, string][], found: Map<string, Float32Array>): Promise<void> {
    const kept = await Promise.all(turn.map(([key]) => recent.get(key) ?? store.read(key)));
    const missing = turn.filter((_, at) => !kept[at]).map(([, text]) => text);
    const computed = missing.length > 0 ? await compute(missing) : [];
    const writes = turn.map(([key], at) => {
      const vector = kept[at] ?? computed.shift();
      if (!vector) throw new Error("The model gave fewer vectors than it was given texts.");
      found.set(key, vector);
      remember(key, vector);
      return kept[at] ? null : store.write(key, vector);
    });
    await Promise.all(writes);
  }

  return async (texts, onProgress) => {
    const found = new Map<string, Float32Array>();
    const wanted = new Map<string, string>();
    const keys = texts.map((text) => {
      const key = keyOf(text);
      const vector = recent.get(key);
      if (vector) {
        found.set(key, vector);
        remember(key, vector);
      } else wanted.set(key, text);
      return key;
    });
    const queue = [...wanted];
    for (let start = 0; start < queue.length; start += TURN) {
      const turn = lastTurn.then(() => take(queue.slice(start, start + TURN), found));
      lastTurn = turn.catch(() => {});
      await turn;
      onProgress?.(Math.min(start + TURN, queue.length), queue.length);
    }
    return keys.flatMap((key) => found.get(key) ?? []);
  };
}
