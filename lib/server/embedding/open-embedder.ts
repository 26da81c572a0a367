import fs from "node:fs";
import path from "node:path";
import { fail, ok, type Result } from "@/lib/result";
import { routerFailure } from "@/lib/routing/router-error";
import { cachedEmbed, type WatchedEmbed } from "./cached-embed";
import { EmbedThread } from "./embed-thread";
import { downloadFolder, HUB_MODEL, vectorFolder } from "./hub-model";
import { readSentenceModel, stampOf } from "./sentence-model";
import { VectorStore } from "./vector-store";

/** Raise it when the same files would give other vectors, so that the stored ones go unused. */
const ENCODING = 1;
/** A model that failed to open may only have lacked memory. */
const RETRY_MS = 60_000;
const MOST_OPEN = 3;

export interface Embedder {
  /** Throws an `EmbedError` if the model stops. The next call starts it again. */
  embed: WatchedEmbed;
  /** The hub's name for the model, or its folder's. */
  name: string;
  folder: string;
  /** Differs between models that give different vectors. */
  fingerprint: string;
}

declare global {
  // On globalThis, because Next loads a module once for each bundle that imports it.
  var musterEmbedders: Map<string, Promise<Result<Embedder>>> | undefined;
}

/** The folder to read instead of the download: the one given, else the environment's. */
export function chosenFolder(folder?: string | null): string | null {
  const chosen = folder || process.env.MUSTER_EMBEDDING_MODEL;
  return chosen ? path.resolve(/* turbopackIgnore: true */ chosen) : null;
}

/**
 * The model in a folder, else the downloaded one, else null. It never uses the network, and gives
 * the same object while the files stay the same.
 */
export async function openEmbedder(folder?: string | null): Promise<Result<Embedder | null>> {
  const chosen = chosenFolder(folder);
  const source = chosen ?? downloadFolder(HUB_MODEL);
  if (!chosen && !fs.existsSync(source)) return ok(null);

  globalThis.musterEmbedders ??= new Map();
  const open = globalThis.musterEmbedders;
  const stamp = stampOf(source);
  const known = open.get(stamp);
  if (known) return known;

  const opening = openFolder(source, { isDownload: !chosen });
  open.set(stamp, opening);
  for (const old of [...open.keys()].slice(0, -MOST_OPEN)) open.delete(old);
  const opened = await opening;
  if (!opened.ok) setTimeout(() => open.delete(stamp), RETRY_MS).unref();
  return opened;
}

async function openFolder(
  folder: string,
  { isDownload }: { isDownload: boolean },
): Promise<Result<Embedder>> {
  const model = await readSentenceModel(folder);
  const hashes = model.ok ? model.value.hashes : {};
  const isPinned = HUB_MODEL.files.every((file) => hashes[file.path] === file.sha256);
  if (isDownload && !isPinned) {
    return fail("unreadable", `The model in \`${folder}\` is damaged.`, "Download it again.");
  }
  if (!model.ok) return model;

  const fingerprint = [ENCODING, ...Object.values(hashes).map((hash) => hash.slice(0, 12))].join(
    "-",
  );
  const thread = new EmbedThread(model.value);
  const store = new VectorStore(vectorFolder());
  const embed = cachedEmbed((texts) => thread.run(texts), { fingerprint, store });
  try {
    // Proves that the model runs. Once this vector is stored, opening starts no thread.
    await embed(["Muster"]);
  } catch (error) {
    return routerFailure(error);
  }
  return ok({ embed, name: isPinned ? HUB_MODEL.id : path.basename(folder), folder, fingerprint });
}
