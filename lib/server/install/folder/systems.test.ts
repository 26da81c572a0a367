import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { createTeamContent } from "@/lib/formats/team/team-content";
import type { ShipRequest } from "@/lib/ship/plan";
import { skillSchema } from "@/lib/team/member";
import { deskTeam } from "@/test/desk-team";
import {
  adopt,
  applyAt,
  filesIn,
  installing,
  planAt,
  put,
  snapshot,
  textAt,
  uninstalling,
} from "@/test/installs";
import { skillText } from "@/test/skills-home";
import {
  addAgents,
  agentText,
  edit,
  must,
  owner,
  release,
  scratchFolder,
  studioForEachTest,
} from "@/test/studio";
import { folderTarget } from "@/test/targets";
import { db } from "../../database/client";
import { insertDesign } from "../../design/insert-design";
import { buildVersion } from "../../version/build-version";

studioForEachTest();

const version = (slug: string, edition: number): ShipRequest => ({
  action: "install",
  designs: [{ slug, edition }],
});

describe("Legion", () => {
  const HEAD = "| ID | File | Specialty | Task Types |\n|----|------|-----------|------------|";
  const PILOT = "| pilot | `agents/pilot.md` | Steers | boats |\n";
  const CATALOG = `# Crew\n\n### Design Division (2 agents)\n\n${HEAD}\n${PILOT}| rigger | \`agents/rigger.md\` | Rigs | ropes |\n\n### Custom Division\n\nOur own.\n\n${HEAD}\n\n*No custom agents yet.*\n\n---\n\nThe end`;
  const ROW =
    "| tides | `agents/tides.md` | Plans sailings. Use when a crew asks for a departure time. |  |\n";
  const inDivision = (name: string, division: string): Record<string, string> => ({
    [`agents/${name}.md`]: agentText(name).replace("color:", `division: ${division}\ncolor:`),
  });

  it.each([
    ["CATALOG.md", (text: string) => text],
    ["SKILL.md", (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ])("changes %s by one row and one count, and takes them back", async (name, saved) => {
    await adopt(inDivision("tides", "Design"));
    const target = await folderTarget(["legion"]);
    const file = `skills/agent-registry/${name}`;
    put(target.address, { [file]: saved(CATALOG) });
    const before = snapshot(target.address);
    for (const _ of ["once", "again"]) must(await applyAt(target, installing("tides")));
    const entered = CATALOG.replace("2 agents", "3 agents").replace("ropes |\n", `$&${ROW}`);
    expect(textAt(target.address, file)).toBe(saved(entered));

    await edit("tides", "division: Design", "division: Custom");
    must(await buildVersion(owner, { slug: "tides" }));
    must(await applyAt(target, version("tides", 2)));
    const moved = CATALOG.replace("\n*No custom agents yet.*\n", ROW);
    expect(textAt(target.address, file)).toBe(saved(moved));
    must(await applyAt(target, uninstalling("tides")));
    expect(snapshot(target.address)).toEqual(before);
  });

  it("gives back a row that it replaced, and keeps what a person has changed since", async () => {
    await adopt({ ...inDivision("pilot", "Testing"), ...inDivision("tides", "Testing") });
    const target = await folderTarget(["legion"]);
    const [root, file] = [target.address, "skills/agent-registry/CATALOG.md"];
    put(root, { [file]: CATALOG, "agents/pilot.md": "Ours" });
    must(await applyAt(target, installing("pilot"), "replace_file"));
    expect(textAt(root, file)).toContain("for a departure time. | boats |");
    must(await applyAt(target, installing("tides")));
    put(root, { [file]: textAt(root, file).replace("The end", "Fin") });
    for (const slug of ["pilot", "tides"]) must(await applyAt(target, uninstalling(slug)));
    expect(textAt(root, file)).toBe(CATALOG.replace("The end", "Fin"));
  });

  it("names the checks that an agent fails, and says nothing of one that passes", async () => {
    const body = `\n# Pilot\n\n${"You are pilot, and you steer.\n".repeat(80)}`;
    const sound = `---\nname: pilot\ndescription: Steers boats in.\ncolor: red\ndivision: Design\n---\n${body}`;
    await adopt({ "agents/pilot.md": sound, ".claude/agents/tides.md": agentText("tides") });
    const target = await folderTarget(["legion"]);
    expect((await planAt(target, installing("pilot"))).notes).toEqual([]);
    expect((await planAt(target, installing("pilot", "tides"))).notes).toEqual([
      expect.stringMatching(
        /^Legion's checks fail for `agents\/tides.md`: `division`, `body-length`/,
      ),
    ]);
  });

  it("removes a catalog that it made, with the last agent", async () => {
    await adopt({ ...inDivision("pilot", "Design"), ...inDivision("tides", "Custom") });
    const target = await folderTarget(["legion"]);
    must(await applyAt(target, installing("pilot", "tides")));
    for (const slug of ["pilot", "tides"]) must(await applyAt(target, uninstalling(slug)));
    expect(snapshot(target.address)).toEqual({});
  });
});

describe("Guild", () => {
  const notRecords = (root: string): string[] =>
    filesIn(root).flatMap((file) =>
      file.includes("/evolve/") ? [] : file.slice(".guild/".length),
    );

  it("proposes a version in testing, and moves it unchanged once it is live", async () => {
    await addAgents("tides");
    must(await buildVersion(owner, { slug: "tides" }));
    const target = await folderTarget(["guild"]);
    const root = target.address;
    must(await applyAt(target, version("tides", 1)));
    const proposed = [
      "agents/proposed/tides.md",
      "skills/proposed-tides-core/SKILL.md",
      "skills/proposed-tides-core/evals.json",
    ];
    expect(notRecords(root)).toEqual(proposed);
    const text = textAt(root, ".guild/agents/proposed/tides.md");

    await release("tides");
    const { notes } = must(await applyAt(target, installing("tides")));
    expect(notes.join()).toMatch(/No host loads.*definition: "\.guild\/agents\/tides\.md/s);
    expect(textAt(root, ".guild/agents/tides.md")).toBe(text);
    const live = [
      "agents/registry.yaml",
      "agents/tides.md",
      "skills/registry.yaml",
      "skills/tides-core/SKILL.md",
      "skills/tides-core/evals.json",
    ];
    expect(notRecords(root)).toEqual(live);

    await edit("tides", "UTC", "local time");
    must(await buildVersion(owner, { slug: "tides" }));
    must(await applyAt(target, version("tides", 2)));
    expect(notRecords(root)).toEqual([...live, ...proposed].sort());
    expect(textAt(root, ".guild/agents/registry.yaml")).toContain("id: tides");
    must(await applyAt(target, uninstalling("tides")));
    expect(snapshot(root)).toEqual({});
  });

  it("leaves alone a registry that a person wrote", async () => {
    await adopt({ "tides.md": agentText("tides") });
    const target = await folderTarget(["guild"]);
    put(target.address, { ".guild/agents/registry.yaml": "agents:\n  - id: mine\n" });
    const before = snapshot(target.address);
    const { notes } = must(await applyAt(target, installing("tides")));
    expect(notes.join()).toContain("was written by a person");
    must(await applyAt(target, uninstalling("tides")));
    expect(snapshot(target.address)).toEqual(before);
  });
});

describe("teams", () => {
  async function addTeam(team = deskTeam()): Promise<ShipRequest> {
    const content = createTeamContent(team, "muster");
    const { slug } = await insertDesign(db(), content);
    must(await buildVersion(owner, { slug }));
    return version(slug, 1);
  }

  it("go to every host at once, sharing a file that two read, and leave no trace", async () => {
    const request = await addTeam();
    const target = await folderTarget([
      ...(["claude", "codex", "cursor", "gemini", "legion", "guild", "muster"] as const),
      ...(["openclaw", "crewai", "claude-plugin", "team-config"] as const),
    ]);
    const [design] = must(await applyAt(target, request, "wider_access")).designs;
    const sharers = design?.hosts.filter(({ files }) => files.some((f) => f.path === "AGENTS.md"));
    expect(sharers?.map(({ format }) => format)).toEqual(["codex", "cursor"]);
    expect((await planAt(target, request)).designs[0]?.change).toBe("unchanged");
    must(await applyAt(target, uninstalling(design?.slug ?? "")));
    expect(snapshot(target.address)).toEqual({});
  });

  it("keep their members' files, and an agent of the same name is told of it", async () => {
    const target = await folderTarget();
    const name = deskTeam().members[0]?.id ?? "";
    must(await applyAt(target, await addTeam(), "wider_access"));
    await adopt({ [`${name}.md`]: agentText(name) });
    const { designs } = await planAt(target, installing(name));
    expect(designs[0]?.hosts).toMatchObject([
      {
        files: [{ change: "create" }],
        losses: [{ message: expect.stringContaining(`also called \`${name}\``) }],
      },
    ]);
  });

  it("bring their skills to where each host looks, and mend one that was cut short", async () => {
    const source = scratchFolder();
    put(source, { "charts/SKILL.md": skillText("charts"), "charts/run.sh": "true\n" });
    fs.chmodSync(path.join(source, "charts/run.sh"), 0o755);
    const team = deskTeam();
    const skills = [skillSchema.parse({ id: "charts", source, sourceType: "local" })];
    const request = await addTeam({
      ...team,
      members: team.members.map((member) => ({ ...member, skills })),
    });
    const target = await folderTarget(["claude", "opencode"]);
    const states = async () =>
      must(await applyAt(target, request, "wider_access")).skills.map(({ state }) => state);
    expect(await states()).toEqual(["install"]);
    expect(await states()).toEqual(["present"]);
    fs.rmSync(path.join(target.address, ".claude/skills/charts/SKILL.md"));
    expect(await states()).toEqual(["install"]);
    for (const folder of [".claude", ".agents"]) {
      const skill = path.join(target.address, folder, "skills/charts");
      expect(filesIn(skill)).toEqual(["SKILL.md", "run.sh"]);
      expect(fs.statSync(path.join(skill, "run.sh")).mode & 0o100).toBe(0o100);
    }
  });
});

it("names an adopted file that its own host would not load", async () => {
  await adopt({
    ".codex/agents/pilot.toml": 'developer_instructions = "Steer."\n',
    ".claude/agents/tides.md": agentText("tides"),
  });
  const { notes } = await planAt(await folderTarget([]), installing("pilot", "tides"));
  expect(notes.filter((note) => note.includes("has an error"))).toEqual([
    expect.stringMatching(/^`.codex\/agents\/pilot.toml` has an error for Codex. There is no/),
  ]);
});
