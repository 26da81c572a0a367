import { expect, it } from "vitest";
import { contentFrom, withFrontmatter } from "@/test/definition";
import type { FormatId } from "./format-id";
import { planExport } from "./plan-export";

function plan(files: [path: string, lines: string][], to: FormatId, allowWider = false) {
  const sources = files.map(([label, lines]) => ({
    label,
    content: contentFrom(withFrontmatter("description: Plans.", lines), "claude", label),
  }));
  return planExport(sources, to, { allowWider }).items;
}

const TWINS: [string, string][] = [
  ["north/tides.md", "name: tides"],
  ["south/Tides.md", "name: tides"],
  ["east/tides-2.md", "name: tides-2"],
];

it("puts a twin in a sub-folder, unchanged, where the host looks there", () => {
  const items = plan(TWINS, "claude");
  expect(items.map(({ files }) => files[0].path)).toEqual([
    ".claude/agents/tides.md",
    ".claude/agents/south/Tides.md",
    ".claude/agents/tides-2.md",
  ]);
  expect(items.flatMap(({ losses }) => losses)).toEqual([]);
});

it("numbers a converted twin, takes no other agent's name for it, and says so", () => {
  expect(plan(TWINS, "gemini")[1]).toMatchObject({
    files: [{ path: ".gemini/agents/tides-3.md", text: expect.stringContaining("name: tides-3") }],
    losses: [{ field: "name", message: expect.stringContaining("tides-3") }],
  });
});

it("refuses a widening until it is allowed", () => {
  const files: [string, string][] = [["a.md", "name: tides\ntools: Read"]];
  expect(plan(files, "codex")[0]?.refused).toContain("gains");
  expect(plan(files, "codex", true)[0]?.refused).toBeNull();
});

it("converts no file that it could not read", () => {
  expect(plan([["a.md", "tools: [Read"]], "opencode", true)[0]?.refused).toContain(
    "`tools` cannot be read",
  );
});

it("asks for consent only where that would help", () => {
  const items = plan(
    [
      ["a.md", "name: a\ntools: Read"],
      ["b.md", "name: b\ntools: [Read"],
    ],
    "codex",
  );
  expect(items.map(({ awaitsConsent }) => awaitsConsent)).toEqual([true, false]);
});

it("names the file after its source when the name gives no safe path", () => {
  const paths = plan(
    [
      ["x/neaps.md", "name: 潮汐"],
      ["b.md", "name: ../../up"],
    ],
    "opencode",
  ).map(({ files }) => files[0].path);
  expect(paths).toEqual([".opencode/agents/neaps.md", ".opencode/agents/up.md"]);
});
