import { expect, it } from "vitest";
import { crewFiles, PARCELS, packageFiles } from "@/test/sample-bundles";
import { discover, worthReading } from "../discover";
import type { RawFile } from "../source-file";
import { teamSignsIn } from "./team-signs";

function raw(files: Record<string, string>): RawFile[] {
  return Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
}

function plugin(leadTools: string): RawFile[] {
  const agent = (name: string, tools: string) =>
    `---\nname: ${name}\ndescription: Works.\ntools: ${tools}\n---\n\nYou work.\n`;
  return raw({
    "dock/.claude-plugin/plugin.json": '{ "name": "dock" }',
    "dock/agents/lead.md": agent("lead", leadTools),
    "dock/agents/hand.md": agent("hand", "Read"),
  });
}

it("takes a plugin for a team only if one of its agents calls another, or it is asked to", () => {
  const counts = (...args: Parameters<typeof discover>) => {
    const { teams, found } = discover(...args);
    return [teams.length, found.length];
  };
  expect(counts(plugin("Agent(dock:hand)"))).toEqual([1, 0]);
  expect(counts(plugin("Agent(dock:hand)"), { from: "claude" })).toEqual([0, 2]);
  expect(counts(plugin("Read"))).toEqual([0, 2]);
  expect(counts(plugin("Read"), { from: "claude-plugin" })).toEqual([1, 0]);
  expect(counts(plugin("Read"), { named: new Set(["dock/.claude-plugin/plugin.json"]) })).toEqual([
    1, 0,
  ]);
});

it("sees no sign of a team in a shelf of agents and a workflow", () => {
  expect(teamSignsIn([...plugin("Read"), ...raw({ "ci.yml": "jobs: {}" })], {})).toEqual([]);
});

it("skips a TEAM.md about people", () => {
  expect(discover(raw({ "TEAM.md": "# Who we are\n" }))).toMatchObject({
    teams: [],
    errors: [],
    skipped: ["TEAM.md"],
  });
});

it("reads a named team config whatever it is called, and however it was saved", () => {
  const bytes = Buffer.from(`\ufeff${PARCELS.replaceAll("\n", "\r\n")}`, "utf16le");
  const { teams } = discover([{ path: "pasted", bytes }], { named: new Set(["pasted"]) });
  expect(teams).toMatchObject([{ path: "pasted", content: { format: "team-config" } }]);
});

it("blames the file of a bundle that is broken", () => {
  const files = { ...crewFiles("bakery"), "bakery/config/tasks.yaml": "bake:\n  agent: [baker\n" };
  expect(discover(raw(files))).toMatchObject({
    teams: [],
    skipped: [],
    errors: [{ path: "bakery/config/tasks.yaml", line: 2, content: { kind: "team" } }],
  });
});

it("gives the same content in whatever order the files come", () => {
  const files = raw(packageFiles("ferry"));
  expect(discover(files.toReversed()).teams).toEqual(discover(files).teams);
});

it("knows by their names which files may be a team's", () => {
  const own = Object.keys({ ...packageFiles("ferry"), ...crewFiles("bakery") });
  const paths = [...own, "ferry/.env", "ferry/logo.png", "src/main.py"];
  expect(paths.filter(worthReading(paths))).toEqual(own);
});
