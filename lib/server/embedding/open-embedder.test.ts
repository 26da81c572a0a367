import path from "node:path";
import { expect, it, vi } from "vitest";
import { cacheForTest } from "@/test/hub-for-test";
import { type ModelFiles, TINY_MODEL, writeModel } from "@/test/tiny-model";
import { downloadFolder, HUB_MODEL } from "./hub-model";
import { openEmbedder } from "./open-embedder";

const failure = (message: RegExp) => ({ error: { message: expect.stringMatching(message) } });

it("has no model until one is downloaded or named", async () => {
  expect(await openEmbedder()).toEqual({ ok: true, value: null });
});

it("opens the environment's folder once, and again when its files change", async () => {
  const folder = writeModel(path.join(cacheForTest(), "tiny"));
  vi.stubEnv("MUSTER_EMBEDDING_MODEL", folder);
  const first = await openEmbedder();
  expect(first).toMatchObject({ value: { name: "tiny", folder } });
  expect(await openEmbedder()).toBe(first);

  writeModel(folder, { "sentence_bert_config.json": '\ufeff{"max_seq_length": 64}' });
  const second = await openEmbedder();
  expect(second.ok && second.value?.fingerprint).toBeTruthy();
  expect(second.ok && second.value?.fingerprint).not.toBe(first.ok && first.value?.fingerprint);
});

it("does not trust a download whose files are not the pinned ones", async () => {
  cacheForTest();
  writeModel(downloadFolder(HUB_MODEL));
  expect(await openEmbedder()).toMatchObject(failure(/is damaged/));
});

it.each<[string, ModelFiles, RegExp]>([
  ["is not there", {}, /no such file or folder/],
  ["has no weights", { "tokenizer.json": "{}" }, /holds no ONNX model/],
  ["has no tokenizer", { "model.onnx": "" }, /holds no `tokenizer.json`/],
  ["has a broken configuration", { ...TINY_MODEL, "config.json": "{" }, /config.json` is not/],
  ["holds a pointer for weights", { ...TINY_MODEL, "onnx/model.onnx": "version 1" }, /not be run/],
  [
    "pools another way",
    { ...TINY_MODEL, "1_Pooling/config.json": '{"pooling_mode_mean_tokens": false}' },
    /pools its tokens/,
  ],
])("says what is wrong with a folder that %s", async (_, files, message) => {
  const folder = writeModel(path.join(cacheForTest(), "model"), files);
  expect(await openEmbedder(folder)).toMatchObject(failure(message));
});
