import { describeFailure, ok, type Result } from "@/lib/result";
import { localRouter } from "@/lib/routing/local-router";
import type { Router } from "@/lib/routing/router";
import { routerFailure } from "@/lib/routing/router-error";
import { fetchEmbedder } from "@/lib/server/embedding/fetch-embedder";
import { HUB_MODEL } from "@/lib/server/embedding/hub-model";
import { type Embedder, openEmbedder } from "@/lib/server/embedding/open-embedder";
import { megabytes } from "@/lib/text/megabytes";
import type { MethodOptions } from "../options";
import { clearProgress, progress } from "../output/progress";

const NO_MODEL = "`--method embedding` downloads a model that matches meaning too.";

/** How a result came about. It is part of the JSON as it stands. */
export interface MethodUsed {
  method: Router["method"];
  /** The name of the sentence model, or of the language model. */
  model: string | null;
  /** Why `auto` fell back on the lexical method. */
  note: string | null;
}

/** Does the work with the router that the options ask for. */
export async function withRouter<T>(
  options: MethodOptions,
  work: (router: Router) => Promise<T>,
): Promise<Result<{ used: MethodUsed; answer: T }>> {
  const opened = await embedderFor(options);
  const isDemanded = options.method === "embedding" || options.modelFolder !== undefined;
  if (!opened.ok && isDemanded) return opened;
  const embedder = opened.ok ? opened.value : null;
  const fallback = opened.ok ? NO_MODEL : describeFailure(opened.error);

  const router = localRouter(embedder && ((texts) => embedder.embed(texts, progress("Embedding"))));
  if (options.method === "model") {
    const asking = await (await import("./studio-model")).studioModelRouter(options, router);
    if (!asking.ok) return asking;
    const used = {
      method: asking.value.method,
      model: asking.value.asks?.model ?? null,
      note: null,
    };
    return work(asking.value).then((answer) => ok({ used, answer }), routerFailure);
  }
  const used = {
    method: router.method,
    model: embedder?.name ?? null,
    note: !embedder && options.method === "auto" ? fallback : null,
  };
  return work(router).then((answer) => ok({ used, answer }), routerFailure);
}

async function embedderFor({
  method,
  modelFolder,
}: MethodOptions): Promise<Result<Embedder | null>> {
  if (method === "lexical") return ok(null);
  if (method !== "embedding") return openEmbedder(modelFolder);
  const bar = progress("Downloading", megabytes);
  let isAnnounced = false;
  return fetchEmbedder(modelFolder, {
    onProgress(done, total) {
      // A log that shows no bar should still say what the wait was for.
      if (!isAnnounced) {
        clearProgress();
        process.stderr.write(`Downloading ${HUB_MODEL.id} (${megabytes(total)}), this once.\n`);
      }
      isAnnounced = true;
      bar(done, total);
    },
  });
}
