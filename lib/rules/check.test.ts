import { describe, expect, it } from "vitest";
import { blueprintsIn } from "@/lib/agent/blueprints/blueprints";
import { composeContent } from "@/lib/agent/compose/compose-agent";
import { LANGUAGES } from "@/lib/agent/vocabulary";
import { changeContent } from "@/lib/formats/agent-content";
import { discover } from "@/lib/formats/discover";
import { FORMAT_IDS } from "@/lib/formats/format-id";
import { seeAsHost } from "@/lib/hosts/see-as-host";
import { corpus, corpusFiles } from "@/test/corpus";
import { type Sample, sampleContent, textOf } from "@/test/rule-table";
import { checkAll, checkContent } from "./check";
import type { Finding } from "./finding";
import { rosterCost } from "./roster-budget";

const rulesOf = (findings: Finding[]) =>
  findings.map(({ severity, rule }) => `${severity} ${rule}`);
const check = (sample: Sample) => checkContent(sampleContent(sample), sample);
const checkFiles = (samples: Sample[]) =>
  checkAll(samples.map((sample) => ({ label: sample.path ?? "", content: sampleContent(sample) })));

describe("checking one agent", () => {
  it.each(FORMAT_IDS.filter((id) => id !== "legion" && id !== "muster"))(
    "finds nothing in a sound %s file",
    (format) => expect(check({ format })).toEqual([]),
  );

  it.each<[string, Sample, string]>([
    ["a byte-order mark", { encoding: "utf-8-bom" }, "warning byte-order-mark"],
    [
      "a colon with CRLF",
      { text: textOf({ description: "Waters fruit: apples, pears." }).replaceAll("\n", "\r\n") },
      "warning unquoted-colon",
    ],
    [
      "unindented examples",
      { description: "Waters trees. Examples:\nuser: row 4\nassistant: Done." },
      "error unindented-continuation",
    ],
    [
      "dashes",
      { description: "Waters trees --- never lawns", keys: "tools: Read" },
      "error dashes-in-frontmatter",
    ],
    ["a hash", { description: "Waters the trees in row #4 daily" }, "error unquoted-hash"],
    ["a skill's key", { keys: "allowed-tools: Read" }, "error wrong-tools-key"],
    ["a misspelt tool", { keys: "tools: Read, Gerp" }, "warning unknown-tool"],
    ["a blank first line", { text: `\n${textOf()}` }, "error text-before-frontmatter"],
  ])("gives one finding for %s", (_, sample, finding) => {
    expect(rulesOf(check(sample))).toEqual([finding]);
  });

  it("leaves paths, braces and HTML alone", () => {
    const prompt =
      'Open D:\\farm\\new\\soil.csv and answer {"wet": true} for /rows/{id}. <b>Now</b>';
    expect(check({ description: '"Audits [EU] | \\"organic\\" <i>labels</i>"', prompt })).toEqual(
      [],
    );
  });

  it("places a finding by line and column, beside its field, in the order of the text", () => {
    expect(check({ name: "Orchard", keys: "tools: Read, Gerp" })).toMatchObject([
      { field: "name", start: { line: 2, column: 7 }, end: { line: 2, column: 14 } },
      { field: "tools", start: { line: 4, column: 14 }, end: { line: 4, column: 18 } },
    ]);
  });

  it("changes a rule's severity, or turns it off, as the settings say", () => {
    const settings = { "name-style": "error", "unknown-tool": "off" } as const;
    expect(rulesOf(check({ name: "Orchard", keys: "tools: Read, Gerp", settings }))).toEqual([
      "error name-style",
    ]);
  });

  it("never repeats a secret, even in another rule's message", () => {
    const key = `${"ghp"}_${"q7Lm2Xv9Rt4Kp8Wz".repeat(3)}`;
    const findings = check({ description: `Logs in with ${key} #daily` });
    expect(rulesOf(findings)).toEqual(["error secret", "error unquoted-hash"]);
    expect(findings.map((finding) => finding.message).join()).not.toContain("q7Lm");
  });

  it("binds a design by its targets, and reads Legion's division from the sidecar", () => {
    const prompt = `# Orchard\n\nYou are orchard.${"\nWater the next row.".repeat(80)}`;
    const content = changeContent(sampleContent({ prompt, keys: "color: green" }), {
      targets: ["claude", "legion"],
    });
    expect(rulesOf(checkContent(content))).toEqual(["error division"]);
    expect(checkContent(changeContent(content, { division: "Custom" }))).toEqual([]);
  });
});

describe("checking a composed agent", () => {
  it.each(["claude", "legion", "guild", "opencode", "gemini"] as const)(
    "finds nothing in any blueprint for %s",
    (target) => {
      const findings = LANGUAGES.flatMap(blueprintsIn).flatMap(({ answers }) =>
        checkContent(composeContent({ ...answers, targets: [target] })),
      );
      expect(findings).toEqual([]);
    },
  );
});

describe("checking many agents", () => {
  it("names both paths of two agents with one name", () => {
    const findings = checkFiles([{ path: "fruit/a.md" }, { path: "nuts/b.md" }]);
    expect(findings.map(rulesOf)).toEqual([["error name-unique"], ["error name-unique"]]);
    expect(findings[0]?.[0]?.message).toContain("fruit/a.md and nuts/b.md");
  });

  it("does not blame a sound agent for a nameless file that has its stem", () => {
    const findings = checkFiles([
      { format: "codex", path: "fruit/orchard.toml" },
      {
        format: "codex",
        path: "nuts/orchard.toml",
        name: null,
        description: "Shells the walnuts. Use when the harvest is in.",
      },
    ]);
    expect(findings.map(rulesOf)).toEqual([[], ["error name-missing"]]);
  });

  it("sees no clash between hosts, projects or plugins", () => {
    const findings = checkFiles([
      { path: "farm/.claude/agents/orchard.md" },
      { path: "farm/.gemini/agents/orchard.md", format: "gemini" },
      { path: "shop/.claude/agents/orchard.md" },
      { path: "plugins/north/agents/orchard.md" },
      { path: "plugins/south/agents/orchard.md" },
      { path: "farm/.claude/skills/orchard/SKILL.md", format: "skill" },
      { path: "farm/.agents/skills/orchard/SKILL.md", format: "skill" },
    ]);
    expect(findings.flat()).toEqual([]);
  });

  it("takes OpenCode's sub-folders as part of the name", () => {
    const findings = checkFiles([
      { format: "opencode", name: null, path: ".opencode/agents/fruit/planner.md" },
      { format: "opencode", name: null, path: ".opencode/agents/nuts/planner.md" },
    ]);
    expect(findings.flat().map(({ rule }) => rule)).not.toContain("name-unique");
  });

  it("calls two bare titles vague, and overlapping", () => {
    const findings = checkFiles([
      { name: "tree-expert", description: "Orchard expert." },
      { name: "tree-helper", description: "Helps with orchards." },
    ]);
    const both = ["warning description-overlap", "warning description-vague"];
    expect(findings.map(rulesOf)).toEqual([both, both]);
  });

  it("warns once about 150 long descriptions, with the worst offenders", () => {
    const agents = Array.from({ length: 150 }, (_, n) => ({
      label: "",
      name: `row-${n}`,
      description: `Waters row${n} `.padEnd(n === 7 ? 900 : 500, "x"),
    }));
    const warnings = checkFiles(agents)
      .flat()
      .filter(({ rule }) => rule === "roster-budget");
    expect(rosterCost(agents).worst[0]).toEqual({ label: "", name: "row-7", tokens: 227 });
    expect(warnings).toHaveLength(1);
    expect(warnings[0]?.message).toMatch(/about 19,\d{3} tokens.*costliest are “row-7” \(227\)/);
  });
});

describe.skipIf(!corpus)("checking real files", () => {
  it.each(["claude", "opencode", "codex", "gemini", "copilot", "skill"] as const)(
    "gives an error to exactly the %s files that their host does not load",
    (format) => {
      const { found } = discover(corpusFiles(format), { from: format });
      const withErrors = found.filter(({ content }) =>
        checkContent(content).some((finding) => finding.severity === "error"),
      );
      const refused = found.filter(({ content }) => !seeAsHost(format, content.files[0])?.loads);
      expect(withErrors.map((file) => file.path)).toEqual(refused.map((file) => file.path));
    },
  );
});
