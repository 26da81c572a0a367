import { type Zippable, zipSync } from "fflate";
import { expect, it } from "vitest";
import { rawFile } from "@/test/definition";
import { packArchive, unpackArchive } from "./archive";

const TEXT = new TextEncoder().encode("tide ".repeat(50));
const unpack = (bytes: Uint8Array) => unpackArchive({ path: "agents.zip", bytes });

/** An archive of one entry whose directory gives another size than the true one. */
function declaring(size: number): Uint8Array {
  const bytes = zipSync({ "a.md": TEXT });
  const view = new DataView(bytes.buffer);
  view.setUint32(view.getUint32(bytes.length - 6, true) + 24, size, true);
  return bytes;
}

function withFalseChecksum(): Uint8Array {
  const bytes = zipSync({ "a.md": TEXT });
  const view = new DataView(bytes.buffer);
  view.setUint32(view.getUint32(bytes.length - 6, true) + 16, 1, true);
  return bytes;
}

it("unpacks an entry that takes several steps", () => {
  const file = rawFile("a.md", Array.from({ length: 9_000 }, (_, index) => index ** 2).join(" "));
  const archive = packArchive([file]);
  expect(archive.length).toBeGreaterThan(20 * 1024);
  expect(unpack(archive)).toEqual({ ok: true, value: [file] });
});

it("unpacks what it packed, in any script", () => {
  const files = [rawFile("港/潮汐.md", "潮"), rawFile(".claude/agents/empty.md", "")];
  expect(unpack(packArchive(files))).toEqual({ ok: true, value: files });
});

it("leaves out folders and what macOS adds", () => {
  const bytes = zipSync({
    a: { "b.md": [TEXT, { level: 0 }], "._b.md": TEXT },
    "__MACOSX/a/b.md": TEXT,
  });
  expect(unpack(bytes)).toEqual({ ok: true, value: [{ path: "a/b.md", bytes: TEXT }] });
});

const many: Zippable = Object.fromEntries(
  Array.from({ length: 20_001 }, (_, index) => [`f${index}`, new Uint8Array()]),
);

it.each([
  ["`..`", () => zipSync({ "a/../../b.md": TEXT })],
  ["`..`", () => zipSync({ "..\\b.md": TEXT })],
  ["absolute path", () => zipSync({ "/tmp/b.md": TEXT })],
  ["absolute path", () => zipSync({ "C:\\b.md": TEXT })],
  ["is a link", () => zipSync({ "b.md": [TEXT, { os: 3, attrs: 0o120777 << 16 }] })],
  ["20,000 entries", () => zipSync(many, { level: 0 })],
  ["limit of 100 MB", () => declaring(101 * 1024 * 1024)],
  ["10 bytes it declares", () => declaring(10)],
  ["249 bytes it declares", () => declaring(TEXT.length - 1)],
  ["0 bytes it declares", () => declaring(0)],
  ["damaged", () => declaring(TEXT.length + 1)],
  ["damaged", withFalseChecksum],
  ["damaged", () => zipSync({ "a.md": TEXT }, { level: 0 }).fill(0, 50, 60)],
  ["damaged", () => zipSync({ "a.md": TEXT }).subarray(0, 60)],
  ["not a zip", () => new Uint8Array()],
])("refuses an archive, saying %s", (cause, archive) => {
  expect(unpack(archive())).toMatchObject({ error: { message: expect.stringContaining(cause) } });
});

it("does not open an archive inside an archive", () => {
  const inner = { path: "inner.zip", bytes: declaring(101 * 1024 * 1024) };
  expect(unpack(packArchive([inner]))).toEqual({ ok: true, value: [inner] });
});
