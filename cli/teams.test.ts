import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { packArchive } from "@/lib/formats/archive";
import { TEAM_FORMAT_IDS } from "@/lib/formats/format-id";
import { createTeamContent } from "@/lib/formats/team/team-content";
import { withConfirmedScenarios } from "@/lib/team/dry-run/confirm";
import { agentFile, project } from "@/test/cli";
import { corpus, corpusFiles } from "@/test/corpus";
import { crewFiles, PARCELS, packageFiles, parcelFiles } from "@/test/sample-bundles";
import { sampleTeam } from "@/test/team-rule-table";

const ALL = { ...parcelFiles("in/post"), ...packageFiles("in/ferry"), ...crewFiles("in/bakery") };
const SOUND = PARCELS.replace("kg > 20", "kg >= 20");
const to = (format: string) => ["convert", "in", "--to", format, "--out", "out"];

function zipOf(files: Record<string, string>): Uint8Array {
  return packArchive(
    Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) })),
  );
}

describe("muster inspect", () => {
  it("lists teams beside agents, and none of their files as an agent or as skipped", async () => {
    const { json, run } = project({ ...ALL, "in/freight.md": agentFile("freight") });
    expect(await json("inspect", "in")).toMatchObject({
      status: 0,
      agents: [{ name: "freight" }],
      teams: [
        { path: "in/bakery/config/agents.yaml", format: "crewai", name: "bakery" },
        { path: "in/ferry/TEAM.md", format: "openclaw", members: ["manager", "purser"] },
        { path: "in/post/parcels.yaml", format: "team-config", name: "parcel-desk" },
      ],
      skipped: 0,
    });
    expect((await run("inspect", "in")).stdout).toContain("1 agent and 3 teams.");
  });

  it("names a broken team with its line, and goes on", async () => {
    const broken = PARCELS.replace("role: Courier", "role: [Courier");
    const { json } = project({ ...ALL, "in/post/parcels.yaml": broken });
    const { status, teams, errors } = await json("inspect", "in");
    expect([status, teams.length]).toEqual([1, 2]);
    expect(errors).toMatchObject([{ path: "in/post/parcels.yaml", line: 18 }]);
  });
});

describe("a definition that is named alone", () => {
  it.each([
    ["in/post/parcels.yaml", "team-config", "out/agent-team/prompts/sorter.txt"],
    ["in/ferry/TEAM.md", "openclaw", "out/.agents/teams/ferry-desk/agents/purser/skills.json"],
    ["in/bakery/config/agents.yaml", "crewai", "out/bakery/crew.py"],
  ])("%s brings in its bundle", async (definition, format, companion) => {
    const { json } = project(ALL);
    const { status, written } = await json("convert", definition, "--to", format, "--out", "out");
    expect([status, written]).toEqual([0, expect.arrayContaining([companion])]);
  });

  it("brings in no neighbour", async () => {
    const { json } = project({ ...ALL, "in/post/agents/freight.md": agentFile("freight") });
    expect(await json("import", "in/post/parcels.yaml")).toMatchObject({ created: 1, skipped: 0 });
  });
});

describe("muster check", () => {
  const gapOf = ({ findings }: { findings: { rule: string }[] }) =>
    findings.filter(({ rule }) => rule === "handoff-gap");

  it("says where the work goes nowhere, in JSON and in SARIF", async () => {
    const { json, run } = project(parcelFiles("in"));
    const result = await json("check", "in", "--profile", "openclaw");
    expect([result.status, result.files]).toEqual([1, 2]);
    expect(gapOf(result)).toMatchObject([
      { path: "in/parcels.yaml", line: 14, message: expect.stringContaining("exactly 20") },
    ]);
    const [{ tool, results }] = JSON.parse((await run("check", "in", "--sarif")).stdout).runs;
    const gap = results.find(({ ruleId }: { ruleId: string }) => ruleId === "handoff-gap");
    expect(tool.driver.rules[gap.ruleIndex].id).toBe("handoff-gap");
  });

  it("obeys the settings", async () => {
    const config = '{ "rules": { "handoff-gap": "off" } }';
    const { json } = project({ ...parcelFiles("in"), "muster.config.json": config });
    expect(gapOf(await json("check", "in"))).toEqual([]);
  });

  it("fixes what is safe and touches nothing else, but not inside a zip", async () => {
    const files = parcelFiles("in", PARCELS.replace("kg > 20", "kg => 20"));
    const { json, read } = project({ ...files, "in.zip": zipOf(files) });
    expect(await json("check", "in", "--fix")).toMatchObject({ fixed: ["in/parcels.yaml"] });
    expect(read("in/parcels.yaml")).toBe(SOUND);
    expect((await json("check", "in.zip", "--fix")).findings).toContainEqual(
      expect.objectContaining({ rule: "fix-not-written" }),
    );
  });
});

describe("muster convert", () => {
  it.each(TEAM_FORMAT_IDS)("writes three teams as %s, and reads three back", async (format) => {
    const { json } = project(ALL);
    expect(await json(...to(format), "--allow-wider")).toMatchObject({ status: 0, errors: [] });
    const { agents, teams } = await json("inspect", "out");
    expect([agents, teams]).toMatchObject([[], [{ format }, { format }, { format }]]);
  });

  it("keeps a package's bytes from a zip, and renames its files for the other dialect", async () => {
    const files = packageFiles("ferry-desk");
    const { run, read } = project({ "in.zip": zipOf(files) });
    await run("convert", "in.zip", "--to", "openclaw", "--out", "hub");
    for (const [file, text] of Object.entries(files)) {
      expect(read(`hub/.agents/teams/${file}`)).toBe(text);
    }
    await run("convert", "in.zip", "--to", "openclaw", "--dialect", "package", "--out", "own");
    expect(read("own/.agents/teams/ferry-desk/agents/purser/agent.md")).toContain("the purser");
  });

  it("carries no secret, and reports the files that it leaves behind", async () => {
    const more = { "in/.env": "KEY=1", "in/logo.png": "", "in/timetable.csv": "9:00" };
    const { json } = project({ ...packageFiles("in"), ...more });
    const { written, losses } = await json(...to("openclaw"));
    expect(written.join()).toContain("timetable.csv");
    expect(written.join()).not.toContain(".env");
    expect(losses).toMatchObject([
      { field: "files", message: expect.stringContaining("logo.png") },
    ]);
    expect((await json(...to("muster"))).losses[0].message).toContain("timetable.csv");
  });

  it("enters a team's members in Legion's catalog", async () => {
    const { json } = project(parcelFiles("in"));
    const { written } = await json(...to("legion"), "--allow-wider");
    expect(written).toHaveLength(4);
  });

  it("refuses an agent in a format for teams, and a dialect of anything but OpenClaw", async () => {
    const { json } = project({ "in/freight.md": agentFile("freight") });
    expect(await json(...to("crewai"))).toMatchObject({
      status: 1,
      written: [],
      errors: [{ message: expect.stringContaining("CrewAI is a format for teams") }],
    });
    expect((await json(...to("claude"), "--dialect", "hub")).status).toBe(2);
  });
});

describe("a team in a studio", () => {
  it("is imported once and listed, and is not published with a gap", async () => {
    const { json, run } = project(parcelFiles("in"));
    expect(await json("import", "in")).toMatchObject({ status: 0, created: 1, skipped: 0 });
    expect(await json("import", "in/parcels.yaml")).toMatchObject({ unchanged: 1 });
    expect((await json("list")).designs).toMatchObject([{ name: "parcel-desk", kind: "team" }]);
    const { status, stdout } = await run("evaluate", "parcel-desk");
    expect([status, stdout]).toEqual([1, expect.stringMatching(/parcels.yaml:14 +error +No hand/)]);
    expect((await json("publish", "parcel-desk")).status).toBe(1);
  });

  it("is published once its scenarios pass, and exported whole", async () => {
    const { files } = createTeamContent(
      withConfirmedScenarios(sampleTeam({ scenarios: [] })),
      "team-config",
    );
    const { prepare, json, read } = project(
      Object.fromEntries(files.map((it) => [`in/${it.path}`, it.text])),
    );
    await prepare("import", "in");
    expect(await json("evaluate", "orchard-orders")).toMatchObject({ status: 0, verdict: "pass" });
    expect((await json("publish", "orchard-orders")).status).toBe(0);
    expect((await json("export", "--to", "team-config", "--out", "out")).status).toBe(0);
    for (const { path, text } of files) expect(read(`out/agent-team/${path}`)).toBe(text);
  });
});

describe.skipIf(!corpus)("the corpus", () => {
  it("has six crews", async () => {
    const { teams, errors, skipped } = await project().json("inspect", `${corpus}/crewai`);
    expect([teams.length, errors, skipped]).toEqual([6, [], 0]);
  });

  it.each(["convert", "export"])(
    "has an OpenClaw team that %s keeps byte for byte",
    async (how) => {
      const { json, at } = project();
      const source = `${corpus}/openclaw`;
      if (how === "export") await json("import", source, "--adopt");
      const paths = how === "convert" ? [source] : [];
      const { written, losses } = await json(how, ...paths, "--to", "openclaw", "--out", ".");
      const files = corpusFiles("openclaw");
      const root = path.dirname(files.find(({ path }) => path.endsWith("TEAM.md"))?.path ?? "");
      expect([written.length, losses]).toEqual([files.length, []]);
      for (const file of files) {
        const copy = at(path.join(path.dirname(written[0]), path.relative(root, file.path)));
        expect(new Uint8Array(fs.readFileSync(copy))).toEqual(file.bytes);
      }
    },
  );
});
