import { expect, it } from "vitest";
import { savedLike } from "./drift-text";

const file = (text: string, encoding: "utf-8" | "windows-1252" = "utf-8") => ({
  path: "a.md",
  text,
  encoding,
});

it("keeps each line's own end where a file mixes them", () => {
  expect(savedLike(file("a\nb\nnew\nc"), file("a\r\nb\nc")).text).toBe("a\r\nb\nnew\r\nc");
});

it("gives up an encoding that cannot hold the new text", () => {
  expect(savedLike(file("café 潮\n"), file("café\n", "windows-1252")).encoding).toBe("utf-8");
});
