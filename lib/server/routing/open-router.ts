import { localRouter } from "@/lib/routing/local-router";
import type { Router } from "@/lib/routing/router";
import type { Db } from "../database/client";
import { type Embedder, openEmbedder } from "../embedding/open-embedder";
import type { JobWatch } from "../job/watch-job";
import { readDefaultModel } from "../model/default-model";
import { modelRouter } from "./model-router";
import { readRouterSetting } from "./router-setting";

// Kept, because a router remembers its analysis of the roster.
const lexical = localRouter(null);
const routers = new WeakMap<Embedder, Router>();

/**
 * The studio's local router, which costs nothing to ask. Without a working sentence model it is the
 * lexical one, as its `method` says. It may wait for that to load, so call it outside a transaction.
 */
export async function studioRouter(db: Db): Promise<Router> {
  const { method, folder } = await readRouterSetting(db);
  if (method === "lexical") return lexical;
  const opened = await openEmbedder(folder);
  if (!opened.ok || !opened.value) return lexical;
  const router = routers.get(opened.value) ?? localRouter(opened.value.embed);
  routers.set(opened.value, router);
  return router;
}

/** The router that evaluations go by: the default model, if that method is chosen and there is one. */
export async function decidingRouter(db: Db, watch?: JobWatch): Promise<Router> {
  const local = await studioRouter(db);
  const model = (await readRouterSetting(db)).method === "model" && (await readDefaultModel(db));
  return model ? modelRouter(model, local, watch) : local;
}
