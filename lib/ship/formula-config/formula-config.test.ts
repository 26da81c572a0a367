import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Agent, blankAgent } from "@/lib/agent/agent";
import { createContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import type { ExportItem } from "@/lib/formats/export-item";
import { ANY_FORMAT_IDS, type AnyFormatId } from "@/lib/formats/format-id";
import { planExport } from "@/lib/formats/plan-export";
import { isGenerated } from "@/lib/formats/team/crewai/crew-module";
import { createTeamContent } from "@/lib/formats/team/team-content";
import { deskTeam } from "@/test/desk-team";
import { connectionFor } from "./assistants";
import { formulaConfig } from "./formula-config";
import { PORTABLE_LAUNCH } from "./launch";
import type { ServerEntry } from "./server-entry";

const FEE = "mcp__muster__fee";
const ARGS = ["mcp", "--formulas-only"];
const HERE = {
  command: "/opt/node",
  args: ["/opt/my tools/muster.js", "mcp", "--data", "/studio"],
};

function settingsOf(format: AnyFormatId): ServerEntry {
  const { settings } = formulaConfig(format, PORTABLE_LAUNCH);
  if (!settings) throw new Error(`${format} has no settings file.`);
  return settings;
}

function exported(content: Content, to: AnyFormatId): ExportItem | undefined {
  return planExport([{ label: "it", content }], to, { allowWider: true }).items[0];
}

describe("a host's settings", () => {
  it.each([
    [
      "claude",
      ".mcp.json",
      { mcpServers: { muster: { type: "stdio", command: "muster", args: ARGS } } },
    ],
    [
      "opencode",
      "opencode.json",
      { mcp: { muster: { type: "local", command: ["muster", ...ARGS] } } },
    ],
    [
      "gemini",
      ".gemini/settings.json",
      { mcpServers: { muster: { command: "muster", args: ARGS } } },
    ],
    ["cursor", ".cursor/mcp.json", { mcpServers: { muster: { command: "muster", args: ARGS } } }],
  ] as const)("are new for %s at %s", (format, path, expected) => {
    const settings = settingsOf(format);
    expect(settings.paths[0]).toBe(path);
    expect(JSON.parse(settings.update(null) ?? "")).toMatchObject(expected);
    expect(settings.without(settings.update(null) ?? "")).toBe("");
  });

  it.each([
    ["opencode", '{\n\t// Mine\n\t"mcp": {\n\t\t"docs": { "type": "remote" }, /* slow */\n\t},\n}'],
    ["opencode", '// Mine\r\n{\r\n    "theme": "dark" // at night\r\n}\r\n'],
    ["claude", '{"mcpServers":{"docs":{"command":"d"}}}'],
    ["claude", '{\n  "mcpServers": {\n    // None yet\n  }\n}\n'],
    ["codex", '# Mine\r\nmodel = "m"\r\n\r\n[mcp_servers.docs]\r\ncommand = "d"\r\n'],
    ["codex", 'model = "m" # no line end'],
  ] as const)("of %s gain one entry, and lose only that again: %j", (format, text) => {
    const settings = settingsOf(format);
    const added = settings.update(text) ?? "";
    expect(added).toContain("--formulas-only");
    expect(isOneInsertion(text, added)).toBe(true);
    expect(/(?<!\r)\n/.test(added) && text.includes("\r\n")).toBe(false);
    expect(settings.update(added)).toBe(added);
    expect(settings.without(added)).toBe(text);
  });

  it("keep every byte and every value, whatever they hold", () => {
    const others = fc.dictionary(fc.stringMatching(/^[a-l]{1,5}$/), fc.jsonValue({ maxDepth: 2 }));
    const indent = fc.constantFrom("", "  ", "\t");
    const property = fc.property(others, others, indent, (rest, mcpServers, step) => {
      const text = JSON.stringify({ ...rest, mcpServers }, null, step);
      const added = settingsOf("gemini").update(text) ?? "";
      const before = JSON.parse(text);
      const muster = { command: "muster", args: ARGS };
      expect(JSON.parse(added)).toEqual({
        ...before,
        mcpServers: { ...before.mcpServers, muster },
      });
      expect(isOneInsertion(text, added)).toBe(true);
    });
    fc.assert(property, { seed: 8 });
  });

  it.each([
    [
      "claude",
      '{"mcpServers":{"muster":{"command":"mine"}}}',
      "already has a server named `muster`",
    ],
    ["codex", '[mcp_servers."muster"]\ncommand = "mine"\n', "already has a server named `muster`"],
    ["claude", '{"mcpServers": {', "does not parse"],
    ["claude", '{"mcpServers": []}', "has no `mcpServers` to add to"],
    ["codex", 'mcp_servers = { docs = { command = "d" } }\n', "has no `mcp_servers` to add to"],
  ] as const)("of %s are left alone, with the reason: %j", (format, text, reason) => {
    const settings = settingsOf(format);
    expect(settings.update(text)).toBeNull();
    expect(settings.whyLeft(text)).toContain(reason);
    expect(settings.without(text)).toBe(text);
  });
});

describe("the notes", () => {
  it.each(ANY_FORMAT_IDS.filter((id) => id !== "muster"))(
    "for %s show the paths that are used",
    (id) => {
      expect(formulaConfig(id, HERE).notes.join(" ")).toContain("/opt/my tools/muster.js");
    },
  );

  it("give a command that a shell reads rightly, where the host keeps the file itself", () => {
    const run = "/opt/node '/opt/my tools/muster.js' mcp --data /studio";
    expect(formulaConfig("claude", HERE, "home")).toEqual({
      settings: null,
      notes: [
        expect.stringContaining(`claude mcp add --scope user muster -- ${run} --formulas-only`),
      ],
    });
    expect(connectionFor("codex", HERE).text).toBe(`codex mcp add muster-studio -- ${run}`);
  });
});

describe("an export", () => {
  it.each<[Partial<Agent>, string[]]>([
    [{}, []],
    [{ tools: { allow: ["mcp__musterroll__fee"], deny: [FEE] } }, []],
    [{ bindings: [{ id: FEE, required: false }] }, []],
    [{ bindings: [{ id: FEE, required: true }] }, [FEE]],
    [{ computedOutputs: [{ label: "fee", tool: FEE }] }, [FEE]],
    [{ tools: { allow: ["Read", FEE], deny: [] } }, [FEE]],
  ])("of %j needs %j, and keeps the agent's file", (change, formulas) => {
    const content = createContent({ ...blankAgent(), name: "clerk", ...change }, "claude");
    expect(exported(content, "claude")).toMatchObject({ formulas, files: content.files });
  });

  const team = createTeamContent(deskTeam({ checker: { tools: { allow: [FEE] } } }), "muster");

  it("gives a plugin its own server, and its agents the names that go with it", () => {
    const files = exported(team, "claude-plugin")?.files ?? [];
    const textOf = (end: string) => files.find(({ path }) => path.endsWith(end))?.text;
    expect(textOf("refund-desk/.mcp.json")).toBe(settingsOf("claude").update(null));
    expect(textOf("checker.md")).toContain(`tools: ${FEE}, mcp__plugin_refund-desk_muster__fee\n`);
  });

  it("gives the server to the one member of a crew that needs it", () => {
    const crew = exported(team, "crewai");
    expect(crew?.files[0].text.match(/mcps:/g)).toHaveLength(1);
    const module = crew?.files.find(({ path }) => path.endsWith("crew.py"))?.text ?? "";
    expect(module).toContain("get_mcp_tools");
    expect(isGenerated(module)).toBe(true);
    expect(JSON.stringify(crew?.losses)).not.toContain(FEE);
  });
});

function isOneInsertion(before: string, after: string): boolean {
  let at = 0;
  while (at < before.length && before[at] === after[at]) at++;
  return after.endsWith(before.slice(at));
}
