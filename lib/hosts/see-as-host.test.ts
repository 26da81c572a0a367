import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { FORMAT_IDS } from "@/lib/formats/format-id";
import { ENCODINGS } from "@/lib/formats/source-file";
import { noteAbout, refusal, viewerFor, withFrontmatter } from "@/test/host-view";
import { HOST_EVIDENCE, seeAsHost } from "./see-as-host";

const AGENT = withFrontmatter("name: tides", "description: Café tides.");
const seeAsClaude = viewerFor("claude", "tides.md");

describe("seeAsHost", () => {
  it("has a view and its evidence for every format but Guild's and our own", () => {
    const hosted = FORMAT_IDS.filter((format) => viewerFor(format, "tides.md")(AGENT));
    expect(FORMAT_IDS.filter((format) => !hosted.includes(format))).toEqual(["guild", "muster"]);
    expect(Object.keys(HOST_EVIDENCE).sort()).toEqual(hosted.sort());
  });

  it("reads a Legion file as Claude Code does", () => {
    expect(viewerFor("legion", "tides.md")(AGENT)).toEqual(seeAsClaude(AGENT));
  });

  it("garbles Windows-1252 and finds nothing in UTF-16", () => {
    expect(seeAsClaude(AGENT, { encoding: "windows-1252" })).toMatchObject({
      description: "Caf\uFFFD tides.",
      ...noteAbout("Windows-1252"),
    });
    expect(seeAsClaude(AGENT, { encoding: "utf-16le-bom" })).toEqual(refusal("UTF-16"));
  });

  it("never throws on any mixture of syntax", () => {
    const key = fc.constantFrom(
      "name",
      "description",
      "tools",
      "permission",
      "hooks",
      "model",
      "features",
      "__proto__",
      "<<",
    );
    const piece = fc.constantFrom(
      ..."a * &a *a ! [ ] { } , : # | > ' \" \\ ( --- ~ 1 true deny".split(" "),
      " ",
      "\n  ",
      "\t",
      "\r",
    );
    const line = fc.tuple(
      key,
      fc.constantFrom(": ", " = "),
      fc.array(piece).map((all) => all.join("")),
    );
    const text = fc.tuple(fc.array(line), fc.boolean()).map(([entries, isMarkdown]) => {
      const lines = entries.map((parts) => parts.join(""));
      return isMarkdown ? withFrontmatter(...lines) : lines.join("\n");
    });
    fc.assert(
      fc.property(text, fc.constantFrom(...ENCODINGS), (text, encoding) => {
        for (const format of FORMAT_IDS) seeAsHost(format, { path: "a.md", text, encoding });
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  const manyKeys = (value: string) =>
    Array.from({ length: 2000 }, (_, n) => `  port_${n}: ${value}`);
  const aliases = Array.from({ length: 30 }, (_, n) => `k${n + 1}: &k${n + 1} [*k${n}, *k${n}]`);
  it.each([
    ["deep nesting", withFrontmatter(`tools: ${"[".repeat(20_000)}`)],
    ["deep TOML", `name = ${"[".repeat(20_000)}`],
    [
      "aliases that multiply",
      withFrontmatter("k0: &k0 [a]", ...aliases, "name: *k30", "tools: *k30"),
    ],
    ["an alias inside itself", withFrontmatter("description: a", "tools: &a [*a]")],
    ["thousands of permissions", withFrontmatter("permission:", ...manyKeys("deny"))],
    [
      "one large map used by thousands of keys",
      withFrontmatter("a: &a", ...manyKeys("deny"), "permission:", ...manyKeys("*a")),
    ],
    ["a huge wildcard", withFrontmatter("permission:", `  "${"*?".repeat(50_000)}": deny`)],
  ])("survives %s", (_, text) => {
    for (const format of FORMAT_IDS) expect(() => viewerFor(format, "a.md")(text)).not.toThrow();
  });
});
