import fc from "fast-check";
import { expect, it } from "vitest";
import { withLf } from "@/lib/formats/syntax/lines";
import { contentFrom } from "@/test/definition";
import { retype } from "./retype";

const textOf = (...units: string[]) =>
  fc.string({ unit: fc.constantFrom(...units), maxLength: 12 });

it("leaves each untouched line its own end, and gives a new line the file's first", () => {
  const { files } = retype(contentFrom("a\r\nb\nc\r\n"), "a\nb\nnew\nc\n");
  expect(files[0].text).toBe("a\r\nb\nnew\r\nc\r\n");
});

it("always holds exactly what was typed, and is the same content when nothing was", () => {
  const property = fc.property(
    textOf("a", "b", "\n", "\r\n", "\r"),
    textOf("a", "b", "\n"),
    (text, typed) => {
      const content = contentFrom(text);
      expect(withLf(retype(content, typed).files[0].text)).toBe(typed);
      expect(retype(content, withLf(text))).toBe(content);
    },
  );
  fc.assert(property, { seed: 20261225, numRuns: 2_000 });
});
