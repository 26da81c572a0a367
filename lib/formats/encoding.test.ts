import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decodeFile, encodeFile } from "./encoding";
import { ENCODINGS } from "./source-file";

const path = "tides.md";
const decode = (bytes: Uint8Array | number[]) =>
  decodeFile({ path, bytes: Uint8Array.from(bytes) });

describe("decoding a file", () => {
  it.each(ENCODINGS)("finds that it is %s, and keeps its line ends", (encoding) => {
    const file = { path, text: "---\r\nname: marée “haute” – 5 €\r---\n", encoding };
    expect(decode(encodeFile(file))).toEqual({ ok: true, value: file });
  });

  it("reads the punctuation of Windows-1252", () => {
    expect(decode([0x93, 0x61, 0x94, 0x20, 0x80])).toMatchObject({ value: { text: "“a” €" } });
  });

  it("gives back the very bytes of whatever it accepts", () => {
    const property = fc.property(fc.uint8Array({ maxLength: 12 }), (bytes) => {
      const decoded = decode(bytes);
      if (decoded.ok) expect(encodeFile(decoded.value)).toEqual(bytes);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it.each([
    ["more than 2 MB", new Uint8Array(2 * 1024 * 1024 + 1).fill(0x61), "2 MB"],
    ["an image", [0x89, 0x50, 0x4e, 0x47, 0x00, 0x01], "binary"],
    ["a stray NUL", new TextEncoder().encode("name: tides\nYou read\0 tide tables."), "Line 2"],
    ["UTF-32", [0xff, 0xfe, 0, 0, 0x2d, 0, 0, 0], "UTF-32"],
    ["GBK", [0x61, 0x3a, 0x20, 0xb3, 0xb1, 0xcf, 0xab, 0xb1, 0xed], "not UTF-8"],
    ["UTF-8 with a stray byte", [0xc3, 0xa9, 0x0a, 0xe9, 0x20], "line 2"],
  ])("refuses %s by name", (_, bytes, cause) => {
    expect(decode(bytes)).toMatchObject({ error: { message: expect.stringContaining(cause) } });
  });
});

it.each(["潮汐", "Ã©"])(
  "saves %s as UTF-8, because Windows-1252 would not give it back",
  (text) => {
    expect(encodeFile({ path, text, encoding: "windows-1252" })).toEqual(
      new TextEncoder().encode(text),
    );
  },
);
