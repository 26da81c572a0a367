import fs from "node:fs";
import path from "node:path";
import { expect, it, vi } from "vitest";
import { cacheForTest } from "@/test/hub-for-test";
import { cachedEmbed } from "./cached-embed";
import { VectorStore } from "./vector-store";

const vectorOf = (text: string) => Float32Array.of(text.length, text.charCodeAt(0));
const numbered = (count: number) => Array.from({ length: count }, (_, at) => `text ${at}`);

function start(folder: string, options = {}) {
  const computed: string[] = [];
  const compute = async (texts: readonly string[]) => {
    if (texts.includes("fails")) throw new Error("It failed.");
    computed.push(...texts);
    return texts.map(vectorOf);
  };
  const store = new VectorStore(folder);
  return { computed, embed: cachedEmbed(compute, { fingerprint: "one", store, ...options }) };
}

const filesIn = (folder: string) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => path.join(folder, name))
    .filter((file) => fs.statSync(file).isFile());

it("computes a text once, however often and by whomever it is asked for", async () => {
  const { embed, computed } = start(cacheForTest());
  const texts = ["ebb", "flood", "ebb"];
  const [first, second] = await Promise.all([embed(texts), embed(["flood", "neap"])]);
  expect(first).toEqual(texts.map(vectorOf));
  expect(second).toEqual(["flood", "neap"].map(vectorOf));
  expect(computed).toEqual(["ebb", "flood", "neap"]);
});

it("finds its vectors after a restart, but not another model's", async () => {
  const folder = cacheForTest();
  await start(folder).embed(["ebb"]);
  const [again, other] = [start(folder), start(folder, { fingerprint: "two" })];
  expect(await again.embed(["ebb"])).toEqual([vectorOf("ebb")]);
  await other.embed(["ebb"]);
  expect([again.computed, other.computed]).toEqual([[], ["ebb"]]);
});

it.each<[string, (bytes: Buffer) => Buffer]>([
  ["empty", () => Buffer.alloc(0)],
  ["cut short", (bytes) => bytes.subarray(0, -1)],
  ["changed", (bytes) => bytes.fill(7, 9, 10)],
])("computes again, and mends, a stored vector that is %s", async (_, damage) => {
  const folder = cacheForTest();
  await start(folder).embed(["ebb"]);
  for (const file of filesIn(folder)) fs.writeFileSync(file, damage(fs.readFileSync(file)));
  for (const expected of [["ebb"], []]) {
    const { embed, computed } = start(folder);
    expect(await embed(["ebb"])).toEqual([vectorOf("ebb")]);
    expect(computed).toEqual(expected);
  }
});

it("works with no disk, forgetting the least recently used", async () => {
  const file = path.join(cacheForTest(), "a-file");
  fs.writeFileSync(file, "");
  const { embed, computed } = start(file, { mostInMemory: 2 });
  for (const text of ["a", "b", "a", "c", "a", "b"]) await embed([text]);
  expect(computed).toEqual(["a", "b", "c", "b"]);
  expect(await embed(numbered(40))).toEqual(numbered(40).map(vectorOf));
});

it("keeps the disk's folders from growing without end", async () => {
  const folder = cacheForTest();
  const store = new VectorStore(folder, 8);
  for (let at = 0; at < 30; at++) await store.write(`aa${at}`, vectorOf("ebb"));
  expect(filesIn(folder)).toHaveLength(8);
  expect(await store.read("aa29")).toEqual(vectorOf("ebb"));
});

it("lets a short call in before a long one has ended", async () => {
  const { embed, computed } = start(cacheForTest());
  const onProgress = vi.fn();
  await Promise.all([embed(numbered(100), onProgress), embed(["typed"])]);
  expect(computed.indexOf("typed")).toBe(16);
  expect(onProgress).toHaveBeenLastCalledWith(100, 100);
});

it("goes on after a call that failed", async () => {
  const { embed } = start(cacheForTest());
  await expect(embed(["fails"])).rejects.toThrow("It failed.");
  expect(await embed(["ebb"])).toEqual([vectorOf("ebb")]);
});
