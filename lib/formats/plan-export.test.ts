import { expect, it } from "vitest";
import { contentFrom, tideAgent, withFrontmatter } from "@/test/definition";
import { createContent } from "./agent-content";
import type { AgentContent } from "./content";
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
  expect(items.map(({ losses }) => losses.length)).toEqual([1, 1, 0]);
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

/** As the studio exports: labelled by slug. */
function planDesigns(contents: AgentContent[], to: FormatId) {
  const sources = contents.map((content, at) => ({
    label: at === 0 ? "tides" : `tides-${at + 1}`,
    content,
  }));
  return planExport(sources, to, { allowWider: false }).items;
}

const sharedWith = (label: string) => ({
  field: "name",
  fate: "approximated",
  message: expect.stringContaining(`\`${label}\` is also called \`tides\``),
  widens: false,
});

it.each<FormatId>(["claude", "codex", "gemini", "cursor", "legion", "guild", "skill"])(
  "keeps the bytes of two %s files with one name, and tells each of the other",
  (format) => {
    const content = createContent(tideAgent(), format);
    const [first, second] = planDesigns([content, content], format);
    expect(first).toMatchObject({ refused: null, losses: [sharedWith("tides-2")] });
    expect(second).toMatchObject({ refused: null, files: [{ text: content.files[0].text }] });
    expect(second?.losses).toContainEqual(sharedWith("tides"));
    expect(planDesigns([content], format)[0]?.losses).toEqual([]);
  },
);

it.each<FormatId>(["claude", "opencode"])("sees one name in two %s files of other names", (to) => {
  const text = withFrontmatter("name: tides", "description: Plans.");
  const items = planDesigns([contentFrom(text, to, "a.md"), contentFrom(text, to, "b.md")], to);
  expect(items.map(({ losses }) => losses)).toEqual([
    [sharedWith("tides-2")],
    [sharedWith("tides")],
  ]);
});

it("sees a name that a converted file shares with one in its own format", () => {
  const own = contentFrom(withFrontmatter("name: tides", "description: Plans."), "claude", "a.md");
  const [first] = planDesigns([own, createContent(tideAgent(), "gemini")], "claude");
  expect(first?.losses).toEqual([sharedWith("tides-2")]);
});

it("reports no shared name where the path tells two agents apart", () => {
  const twins = (to: FormatId) => {
    const content = createContent(tideAgent(), to);
    return planDesigns([content, content], to).flatMap(({ losses }) => losses);
  };
  expect(twins("copilot")).toEqual([]);
  expect(twins("opencode")).toMatchObject([
    { message: expect.stringContaining("`tides-2/tides`") },
  ]);
});

it.each<FormatId>(["claude", "muster"])(
  "numbers the muster files of %s twins, names unchanged",
  (from) => {
    const content = createContent(tideAgent(), from);
    expect(planDesigns([content, content, content], "muster")).toMatchObject(
      ["tides", "tides-2", "tides-3"].map((stem) => ({
        files: [
          { path: `agents/${stem}.muster.yaml`, text: expect.stringContaining("name: tides\n") },
        ],
        losses: [],
      })),
    );
  },
);

it.each([
  [".claude/agents/tides.md", "tides-2/tides.md"],
  [".claude/agents/sea/tides.md", "sea/tides-2/tides.md"],
  ["plugins/harbour/agents/tides.md", "harbour/tides.md"],
  ["ferry/.claude/agents/tides.md", "ferry/tides.md"],
])("puts a twin from %s at %s", (path, expected) => {
  const content = contentFrom(withFrontmatter("name: tides"), "claude", path);
  const [, twin] = planDesigns([content, content], "claude");
  expect(twin?.files[0].path).toBe(`.claude/agents/${expected}`);
});
