import { expect, it, onTestFinished, vi } from "vitest";
import { cacheForTest } from "@/test/hub-for-test";
import { FAILING_MODEL, TINY_MODEL, writeModel } from "@/test/tiny-model";
import { EmbedThread } from "./embed-thread";
import { readSentenceModel } from "./sentence-model";

async function threadFor(files = TINY_MODEL): Promise<EmbedThread> {
  const model = await readSentenceModel(writeModel(cacheForTest(), files));
  if (!model.ok) throw new Error(model.error.message);
  const thread = new EmbedThread(model.value);
  onTestFinished(() => thread.stop());
  return thread;
}

const along = (...sum: number[]) => Float32Array.from(sum, (value) => value / Math.hypot(...sum));

it("gives the mean of a text's tokens at unit length, and closes a text that it cuts", async () => {
  const thread = await threadFor({
    ...TINY_MODEL,
    "sentence_bert_config.json": '{"max_seq_length": 8}',
  });
  expect(await thread.run(["Tide", "tide wind wind", "", `${"ebb ".repeat(6)} gale`])).toEqual([
    along(1, 1, 8, 0),
    along(1, 1, 8, 16),
    along(1, 1, 0, 0),
    along(1, 1, 48, 0),
  ]);
});

it("takes the first token where the model's configuration says so", async () => {
  const pooling = '{"pooling_mode_cls_token": true, "pooling_mode_mean_tokens": false}';
  const thread = await threadFor({ ...TINY_MODEL, "1_Pooling/config.json": pooling });
  expect(await thread.run(["tide"])).toEqual([along(1, 0, 0, 0)]);
});

it("names a crash, ends when idle, and starts again after both", async () => {
  const thread = await threadFor(FAILING_MODEL);
  await expect(thread.run(["gale"])).rejects.toThrow(/model.onnx` could not be run: .*lexical/s);

  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  expect(await thread.run(["tide"])).toEqual([along(1, 1, 8, 0)]);
  expect(thread.isRunning).toBe(true);
  vi.runAllTimers();
  expect(thread.isRunning).toBe(false);
  expect(await thread.run(["wind"])).toEqual([along(1, 1, 0, 8)]);
});

it("answers with an error when its thread is ended in the middle of a call", async () => {
  const thread = await threadFor();
  const running = thread.run(["tide"]);
  thread.stop();
  await expect(running).rejects.toThrow("its thread ended without an answer");
});
