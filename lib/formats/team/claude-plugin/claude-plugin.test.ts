import { describe, expect, it } from "vitest";
import { makeMember } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import { applyChanges, type TeamChange, type TeamPath } from "@/lib/team/team-path";
import { TEMPLATE_IDS, templateTeam } from "@/lib/team/templates/templates";
import { deskTeam, sourceFiles, textAt } from "@/test/desk-team";
import type { SourceFiles } from "../../content";
import { claudePlugin } from "./claude-plugin";

const MANIFEST = ".claude-plugin/plugin.json";

function docsPlugin(tools: string): SourceFiles {
  return sourceFiles([MANIFEST, '{"name": "docs", "keywords": ["a"]}'], {
    "agents/author.md": "---\nname: writer\ndescription: Writes.\nskills: style\n---\nWrite.\n",
    "agents/lead.md": `---\nname: lead\ndescription: Leads. # why\ntools: ${tools}\n---\nLead.\n`,
    "skills/style/SKILL.md": "---\nname: style\n---\n",
  });
}
const DOCS = docsPlugin("Agent(docs:writer), Read");

function edited(files: SourceFiles, path: TeamPath, value: TeamChange["value"]): SourceFiles {
  return claudePlugin.edit(files, applyChanges(claudePlugin.read(files).team, [{ path, value }]));
}

describe("writing a plugin", () => {
  it("makes the coordinator the main agent, with leave to call exactly its members", () => {
    const { files } = claudePlugin.write(deskTeam({ owner: "Finance" }));
    expect(claudePlugin.folder(deskTeam())).toBe("plugins/refund-desk/");
    expect(JSON.parse(textAt(files, MANIFEST))).toMatchObject({
      name: "refund-desk",
      version: "1.0.0",
      author: { name: "Finance" },
    });
    expect(JSON.parse(textAt(files, "settings.json"))).toEqual({ agent: "refund-desk:desk" });
    expect(textAt(files, "agents/desk.md")).toContain(
      "tools: Read, Agent(refund-desk:checker, refund-desk:payer)\n",
    );
    expect(textAt(files, "agents/checker.md")).toContain("hand to `refund-desk:desk`");
    expect(textAt(files, "README.md")).toContain("claude --plugin-dir plugins/refund-desk");
  });

  it("reports a skill that is not bundled, and a limit that plugins ignore", () => {
    const skills = [{ id: "ledger", source: "acme/skills" }];
    const team = deskTeam({ payer: { skills, hosts: { claude: { permissionMode: "plan" } } } });
    const { losses } = claudePlugin.write(team);
    expect(losses.find(({ field }) => field === "skills")?.message).toContain("from `acme/skills`");
    expect(losses.filter(({ widens }) => widens).map(({ field }) => field)).toEqual([
      "permissionMode",
    ]);
  });

  it.each(TEMPLATE_IDS)("writes the %s template, which reads back and edits to itself", (id) => {
    const team = templateTeam(id, "en");
    const { files, losses } = claudePlugin.write(team);
    const read = claudePlugin.read(files);
    const gist = ({ name, coordinator, mission, members }: Team) => ({
      name,
      coordinator,
      mission,
      members: members.map(({ id, tools, prompt }) => ({ id, tools, prompt })),
    });
    expect(losses.filter(({ widens }) => widens)).toEqual([]);
    expect(claudePlugin.findBundles(files, false)).toEqual([{ root: "", files }]);
    expect([gist(read.team), read.problems, read.failure]).toEqual([gist(team), [], null]);
    expect(claudePlugin.edit(files, read.team)).toEqual(files);
    expect(claudePlugin.edit(files, team)).toEqual(files);
  });
});

describe("reading a plugin", () => {
  it.each(["Read", "Agent", "Agent(writer)", "Agent(other:writer)"])(
    "takes one whose lead has `%s` for a team only on request",
    (tools) => {
      expect(claudePlugin.findBundles(docsPlugin(tools), false)).toEqual([]);
      expect(claudePlugin.findBundles(docsPlugin(tools), true)).toHaveLength(1);
    },
  );

  it("puts the coordinator first, and knows a bundled skill's source", () => {
    expect(claudePlugin.read(DOCS).team.members).toMatchObject([
      { id: "lead", roleType: "coordinator", tools: { allow: ["Read"] } },
      { id: "writer", skills: [{ id: "style", sourceType: "local", verified: true }] },
    ]);
  });

  it("reports a name that Claude Code would not find in the plugin", () => {
    const { problems } = claudePlugin.read(docsPlugin("Agent(writer, docs:ghost)"));
    expect(problems.map(({ file, remedy }) => [file, remedy])).toEqual([
      ["agents/lead.md", "Write `docs:writer`."],
      ["agents/lead.md", "Correct the name, or remove it."],
    ]);
  });

  it("fails on a manifest that is not JSON", () => {
    const { failure } = claudePlugin.read(sourceFiles([MANIFEST, '{"name": "docs",}']));
    expect(failure?.message).toContain("not a valid JSON object");
  });
});

describe("editing a plugin", () => {
  it("touches only the lines that differ", () => {
    expect(edited(DOCS, ["members", 0, "description"], "Plans.")).toEqual(
      DOCS.map((file) => ({ ...file, text: file.text.replace("Leads.", "Plans.") })),
    );
  });

  it("lets the coordinator call a new member", () => {
    const files = edited(DOCS, ["members", 2], makeMember({ id: "qa", prompt: "Test." }));
    expect(textAt(files, "agents/lead.md")).toContain("Agent(docs:writer, docs:qa)");
    expect(textAt(files, "agents/qa.md")).toContain("name: qa\n");
  });

  it("carries a new name to every place that names a member", () => {
    const files = edited(claudePlugin.write(deskTeam()).files, ["name"], "Returns");
    expect(files.filter(({ text }) => text.includes("refund-desk"))).toEqual([]);
    expect(textAt(files, "agents/desk.md")).toContain("hand to `returns:payer`");
    expect(claudePlugin.read(files).team).toMatchObject({ name: "Returns", coordinator: "desk" });
  });
});
