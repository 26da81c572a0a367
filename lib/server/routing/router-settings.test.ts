import fs from "node:fs";
import { afterEach, expect, it, vi } from "vitest";
import { hubForTest } from "@/test/hub-for-test";
import { STALLING } from "@/test/mock-hub";
import { auditTrail, must, owner, refusal, scratchFolder, studioForEachTest } from "@/test/studio";
import { writeModel } from "@/test/tiny-model";
import { db } from "../database/client";
import { cancelPreparation } from "./cancel-preparation";
import { downloadEmbeddingModel } from "./download-embedding-model";
import { getRouterStatus } from "./get-router-status";
import { studioRouter } from "./open-router";
import { isPreparing, stopPreparation } from "./preparation";
import { removeEmbeddingModel } from "./remove-embedding-model";
import { setEmbeddingFolder } from "./set-embedding-folder";
import { setRouterMethod } from "./set-router-method";

vi.mock("../embedding/hub-model", async (original) => ({
  ...(await original()),
  HUB_MODEL: (await import("@/test/tiny-model")).TINY_ON_HUB,
}));

studioForEachTest();
afterEach(stopPreparation);

const status = async (actor = owner) => must(await getRouterStatus(actor, {}));
const settled = () => vi.waitUntil(() => !isPreparing(), 100_000);

it("routes lexically until the model is downloaded, and again once it is removed", async () => {
  const hub = await hubForTest();
  expect(await status()).toMatchObject({ inUse: "lexical", model: { status: "absent" } });
  expect(hub.requests).toEqual([]);

  must(await downloadEmbeddingModel(owner, {}));
  await settled();
  expect(await status()).toMatchObject({ inUse: "embedding", model: { name: "test/tiny" } });
  expect(await studioRouter(db())).toBe(await studioRouter(db()));

  must(await setRouterMethod(owner, { method: "lexical" }));
  expect((await studioRouter(db())).method).toBe("lexical");
  must(await setRouterMethod(owner, { method: "embedding" }));

  must(await removeEmbeddingModel(owner, {}));
  expect(await status()).toMatchObject({ chosen: "embedding", inUse: "lexical" });
  expect(hub.cached()).toEqual(["models"]);
  expect((await auditTrail()).join()).toMatch(/embedding.requested.*method-set.*embedding.removed/);
});

it("shows a download's progress, starts no second one, and cancels it", async () => {
  const hub = await hubForTest(STALLING);
  must(await downloadEmbeddingModel(owner, {}));
  await expect
    .poll(status, { timeout: 100_000 })
    .toMatchObject({ preparation: { status: "downloading", done: 10 } });
  must(await downloadEmbeddingModel(owner, {}));
  must(await cancelPreparation(owner, {}));
  expect(await status()).toMatchObject({ inUse: "lexical", preparation: { status: "idle" } });
  expect([hub.requests.length, hub.cached()]).toEqual([1, []]);
});

it("keeps the reason why a download failed", async () => {
  await hubForTest((response) => response.writeHead(503).end());
  must(await downloadEmbeddingModel(owner, {}));
  await settled();
  expect((await status()).preparation).toMatchObject({
    error: { message: expect.stringContaining("answered 503") },
  });
});

it("takes only a folder that works, and falls back when it goes away", async () => {
  const folder = scratchFolder();
  expect(await setEmbeddingFolder(owner, { folder: "models" })).toMatchObject(refusal("invalid"));
  expect(await setEmbeddingFolder(owner, { folder })).toMatchObject(refusal("not_found"));
  must(await setEmbeddingFolder(owner, { folder: writeModel(folder) }));
  await settled();
  must(await removeEmbeddingModel(owner, {}));
  expect(await status()).toMatchObject({ inUse: "embedding", folders: { setting: folder } });

  fs.rmSync(folder, { recursive: true });
  expect(await status()).toMatchObject({ inUse: "lexical", model: { status: "broken" } });
  expect(JSON.stringify(await status({ ...owner, role: "editor" }))).not.toContain(folder);
});
