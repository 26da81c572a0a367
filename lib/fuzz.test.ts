import fc from "fast-check";
import { expect, it } from "vitest";
import { packArchive, unpackArchive } from "@/lib/formats/archive";
import { readMultipart } from "@/lib/server/api/read-multipart";
import { rawFile } from "@/test/definition";
import { READERS } from "@/test/fuzz/readers";
import { spoilt } from "@/test/fuzz/spoil";
import { runCapped } from "@/test/limits/run-capped";

const RUNS = { seed: 64, numRuns: Number(process.env.MUSTER_FUZZ_RUNS ?? 15) };
const AS_LONG_AS_IT_TAKES = 0;
const KILLED_AFTER_MS = 110_000;

it.each(READERS)(
  "answers whatever is done to $name",
  async ({ sample, read }) => {
    const answers = fc.asyncProperty(spoilt(sample), async (text) => {
      await read(text);
      expect(Object.keys(Object.prototype)).toEqual([]);
    });
    await fc.assert(answers, RUNS);
  },
  AS_LONG_AS_IT_TAKES,
);

it.each(READERS)(
  "takes a map with a key named toString for any value of $name",
  async ({ sample, read }) => {
    for (const value of ["{toString: 1}", "[{toString: 1}]"]) {
      await read(sample.replace(/(?<=\w: ).+/g, value));
      await read(sample.replace(/\bcondition:/g, "toString:"));
    }
  },
);

it("refuses a damaged archive, or gives only what was packed", () => {
  const files = [rawFile("a/tides.md", "tide ".repeat(50)), rawFile("b.md", "ebb")];
  const packed = packArchive(files);
  const damage = fc.array(fc.tuple(fc.nat(packed.length - 1), fc.nat(255)), { maxLength: 4 });
  const holds = fc.property(damage, (changes) => {
    const bytes = packed.slice();
    for (const [at, byte] of changes) bytes[at] = byte;
    const unpacked = unpackArchive({ path: "a.zip", bytes });
    for (const file of unpacked.ok ? unpacked.value : []) {
      expect(files.map((one) => one.bytes)).toContainEqual(file.bytes);
    }
  });
  fc.assert(holds, { ...RUNS, numRuns: RUNS.numRuns * 20 });
});

it("answers whatever is done to a form", async () => {
  const part = 'Content-Disposition: form-data; name="files"; filename="a.md"\r\n\r\ntide';
  const headers = { "content-type": "multipart/form-data; boundary=cut" };
  const answers = fc.asyncProperty(
    spoilt(`--cut\r\n${part}\r\n--cut\r\n${part}\r\n--cut--\r\n`),
    async (body) => {
      const read = await readMultipart(
        new Request("http://localhost", { method: "POST", headers, body }),
      );
      if (!read.ok) expect(read.error.code).toBe("invalid");
    },
  );
  await fc.assert(answers, { ...RUNS, numRuns: RUNS.numRuns * 10 });
});

it("reads long runs of one thing in little time and memory", async () => {
  const run = await runCapped("test/fuzz/try-floods.ts", KILLED_AFTER_MS);
  expect(run.status, `${run.stdout}\n${run.stderr}`).toBe(0);
});
