import fs from "node:fs";
import { z } from "zod";
import { type Failure, ok, type Result } from "@/lib/result";
import { may } from "../actor/actor";
import { db } from "../database/client";
import { bytesOf, downloadFolder, HUB_MODEL } from "../embedding/hub-model";
import { chosenFolder, type Embedder, openEmbedder } from "../embedding/open-embedder";
import { defineUseCase } from "../use-case";
import { decidingRouter } from "./open-router";
import { preparation } from "./preparation";
import { readRouterSetting } from "./router-setting";

export type ModelState =
  { status: "absent" } | { status: "ready"; name: string } | { status: "broken"; error: Failure };

/** Stands in for failures that name folders on the server, which are the owners' business. */
const FOR_MEMBERS: Failure = {
  code: "unavailable",
  message: "The sentence model cannot be used.",
  remedy: "An owner can see why on this page.",
};

export const getRouterStatus = defineUseCase({
  permission: "read",
  input: z.object({}),
  async run(actor) {
    const isOwner = may(actor, "administer");
    const shown = <State extends object>(state: State): State =>
      isOwner || !("error" in state) ? state : { ...state, error: FOR_MEMBERS };
    // Read first: if it has ended, what follows then sees its result.
    const preparing = shown(preparation());
    const setting = await readRouterSetting(db());
    const download = downloadFolder(HUB_MODEL);
    const folders = {
      setting: setting.folder,
      environment: chosenFolder(),
      download: fs.existsSync(download) ? download : null,
    };
    const router = await decidingRouter(db());
    return ok({
      chosen: setting.method,
      inUse: router.method,
      asks: router.asks ? { model: router.asks.model, local: router.asks.local.method } : null,
      model: shown(stateOf(await openEmbedder(setting.folder))),
      hub: { id: HUB_MODEL.id, bytes: bytesOf(HUB_MODEL) },
      preparation: preparing,
      folders: isOwner ? folders : null,
    });
  },
});

function stateOf(opened: Result<Embedder | null>): ModelState {
  if (!opened.ok) return { status: "broken", error: opened.error };
  return opened.value ? { status: "ready", name: opened.value.name } : { status: "absent" };
}
