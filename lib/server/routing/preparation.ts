import { type Failure, ok, type Result } from "@/lib/result";
import { localRouter } from "@/lib/routing/local-router";
import type { Embed, RosterAgent } from "@/lib/routing/router";
import { routerFailure } from "@/lib/routing/router-error";
import { fetchEmbedder } from "../embedding/fetch-embedder";

/** The model being fetched, counted in bytes, and then the roster embedded, counted in texts. */
export type Preparation =
  | { status: "idle" }
  | { status: "downloading" | "embedding"; done: number; total: number }
  | { status: "failed"; error: Failure };

interface Work {
  state: Preparation;
  cancel: AbortController;
}

declare global {
  // Not a job row: the model belongs to this machine, and a stopped download has nothing to resume.
  var musterPreparation: Work | undefined;
}

export function preparation(): Preparation {
  return globalThis.musterPreparation?.state ?? { status: "idle" };
}

export function isPreparing(): boolean {
  return "done" in preparation();
}

/** Also forgets how the last one failed. */
export function stopPreparation(): void {
  globalThis.musterPreparation?.cancel.abort();
  globalThis.musterPreparation = undefined;
}

/** Goes on in the background, so that no page has to wait for a whole roster's vectors. */
export function startPreparation(
  first: "downloading" | "embedding",
  folder: string | null,
  roster: readonly RosterAgent[],
): void {
  stopPreparation();
  const work: Work = { state: { status: first, done: 0, total: 0 }, cancel: new AbortController() };
  globalThis.musterPreparation = work;
  prepare(work, folder, roster)
    .catch(routerFailure)
    .then(
      (result) => {
        work.state = result.ok ? { status: "idle" } : { status: "failed", error: result.error };
      },
      (error) => {
        work.state = { status: "idle" };
        if (!work.cancel.signal.aborted) console.error(error);
      },
    );
}

async function prepare(
  work: Work,
  folder: string | null,
  roster: readonly RosterAgent[],
): Promise<Result<void>> {
  const { signal } = work.cancel;
  const embedder = await fetchEmbedder(folder, {
    signal,
    onProgress(done, total) {
      work.state = { status: "downloading", done, total };
    },
  });
  if (!embedder.ok) return embedder;
  const embed: Embed = (texts) =>
    embedder.value.embed(texts, (done, total) => {
      signal.throwIfAborted();
      work.state = { status: "embedding", done, total };
    });
  // Routing any prompt embeds whatever the router needs of the roster.
  await localRouter(embed).route(roster, ["Hello"]);
  return ok(undefined);
}
