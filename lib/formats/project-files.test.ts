import { expect, test } from "vitest";
import type { AnyFormatId } from "./format-id";
import { type ExportPart, projectFiles } from "./project-files";

const part = (to: AnyFormatId, path: string): ExportPart => ({
  to,
  items: [{ files: [{ path, text: "", encoding: "utf-8" }], indexed: [] }],
});
const pathsOf = (...parts: ExportPart[]) => projectFiles(parts).map(({ path }) => path);

test("formats share one root until two want the same path", () => {
  expect(pathsOf(part("claude", "a.md"), part("gemini", "b.md"))).toEqual(["a.md", "b.md"]);
  expect(pathsOf(part("claude", "a.md"), part("gemini", "a.md"))).toEqual([
    "claude/a.md",
    "gemini/a.md",
  ]);
});
