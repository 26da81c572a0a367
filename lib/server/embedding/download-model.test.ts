import fs from "node:fs";
import path from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { hubForTest } from "@/test/hub-for-test";
import { type HubAnswer, STALLING, startHub, WHOLE } from "@/test/mock-hub";
import { TINY_MODEL, TINY_ON_HUB, writeModel } from "@/test/tiny-model";
import { downloadModel } from "./download-model";
import { bytesOf, downloadFolder } from "./hub-model";

const DONE = { ok: true, value: undefined };
const failure = (message: RegExp) => ({ error: { message: expect.stringMatching(message) } });

function expectWhole(): void {
  const folder = downloadFolder(TINY_ON_HUB);
  for (const [name, content] of Object.entries(TINY_MODEL)) {
    expect(fs.readFileSync(path.join(folder, name))).toEqual(Buffer.from(content));
  }
  expect(fs.readdirSync(path.dirname(folder))).toEqual(["test--tiny"]);
}

it("fetches from under HF_ENDPOINT, counting the bytes", async () => {
  const hub = await hubForTest();
  vi.stubEnv("HF_ENDPOINT", `${hub.url}/mirror/`);
  const onProgress = vi.fn();
  expect(await downloadModel(TINY_ON_HUB, { onProgress })).toEqual(DONE);
  expect(hub.requests[0]?.url).toBe("/mirror/test/tiny/resolve/main/tokenizer.json");
  expect(onProgress).toHaveBeenLastCalledWith(bytesOf(TINY_ON_HUB), bytesOf(TINY_ON_HUB));
  expectWhole();
});

it("follows a redirect to another origin, and sends no credentials to either", async () => {
  const cdn = await startHub();
  onTestFinished(cdn.stop);
  const hub = await hubForTest((response, _, name) =>
    response.writeHead(302, { location: `${cdn.url}/resolve/main/${name}` }).end(),
  );
  vi.stubEnv("HF_TOKEN", "a-token");
  expect(await downloadModel(TINY_ON_HUB)).toEqual(DONE);
  expect(cdn.requests).toHaveLength(2);
  expect(
    [...hub.requests, ...cdn.requests].flatMap(({ rawHeaders }) => rawHeaders).join(),
  ).not.toContain("a-token");
  expectWhole();
});

const FAULTS: [string, HubAnswer, RegExp][] = [
  [
    "is missing",
    (response) => response.writeHead(404).end(),
    /answered 404 for `onnx\/model.onnx`/,
  ],
  ["is corrupt", (response, bytes) => response.end(bytes.reverse()), /is damaged/],
  ["ends early", (response, bytes) => response.end(bytes.subarray(1)), /is damaged/],
  ["never ends", (response) => response.write(Buffer.alloc(100_000)), /is damaged/],
  [
    "is cut off",
    (response, bytes) => response.write(bytes.subarray(0, 9), () => response.socket?.end()),
    /was cut off/,
  ],
  [
    "redirects to itself",
    (response) => response.writeHead(302, { location: "model.onnx" }).end(),
    /redirect count exceeded/,
  ],
];

it.each(FAULTS)("leaves nothing behind when the last file %s", async (_, answer, message) => {
  const hub = await hubForTest((...file) => (file[2].endsWith(".onnx") ? answer : WHOLE)(...file));
  const result = await downloadModel(TINY_ON_HUB);
  expect(result).toMatchObject(failure(message));
  expect(result).toMatchObject({ error: { remedy: expect.stringContaining("from a folder") } });
  expect(hub.cached()).toEqual([]);
});

it.each([
  [{ silenceMs: 200 }, /sent nothing for 0.2 seconds/],
  [{ limitMs: 200 }, /took too long/],
])("gives up on a hub that stalls, with %o", async (limits, message) => {
  const hub = await hubForTest(STALLING);
  expect(await downloadModel(TINY_ON_HUB, limits)).toMatchObject(failure(message));
  expect(hub.cached()).toEqual([]);
});

it("stops when it is cancelled", async () => {
  const hub = await hubForTest(STALLING);
  const cancel = new AbortController();
  const options = { signal: cancel.signal, onProgress: () => cancel.abort() };
  expect(await downloadModel(TINY_ON_HUB, options)).toMatchObject(failure(/was cancelled/));
  expect(hub.cached()).toEqual([]);
});

it("says so when the hub hangs up", async () => {
  await hubForTest((response) => response.destroy());
  expect(await downloadModel(TINY_ON_HUB)).toMatchObject(failure(/could not be reached/));
});

it("asks nothing when it is told to stay offline, or the address is unusable", async () => {
  const hub = await hubForTest();
  for (const address of ["mirror", hub.url.replace("//", "//me:secret@")]) {
    vi.stubEnv("HF_ENDPOINT", address);
    const result = await downloadModel(TINY_ON_HUB);
    expect(result).toMatchObject(failure(/`HF_ENDPOINT` is not/));
    expect(JSON.stringify(result)).not.toContain("secret");
  }
  vi.stubEnv("HF_ENDPOINT", hub.url);
  vi.stubEnv("HF_HUB_OFFLINE", "1");
  expect(await downloadModel(TINY_ON_HUB)).toMatchObject(failure(/HF_HUB_OFFLINE/));
  expect(hub.requests).toEqual([]);
});

it("lets several downloads finish at once", async () => {
  await hubForTest();
  const results = await Promise.all([1, 2, 3].map(() => downloadModel(TINY_ON_HUB)));
  expect(results).toEqual([DONE, DONE, DONE]);
  expectWhole();
});

it("mends a damaged copy, and sweeps up after a process that died while writing", async () => {
  await hubForTest();
  const folder = writeModel(downloadFolder(TINY_ON_HUB), { "tokenizer.json": "{" });
  fs.utimesSync(writeModel(path.join(folder, "../.arriving-old")), 0, 0);
  expect(await downloadModel(TINY_ON_HUB)).toEqual(DONE);
  expectWhole();
});

it("names a cache that cannot be written to", async () => {
  const { cache } = await hubForTest();
  fs.writeFileSync(path.join(cache, "models"), "");
  expect(await downloadModel(TINY_ON_HUB)).toMatchObject(failure(/cannot be saved in/));
});
