import path from "node:path";
import { expect, it, vi } from "vitest";
import { createTeamContent } from "@/lib/formats/team/team-content";
import { makeTeam } from "@/lib/team/team";
import { rawFile } from "@/test/definition";
import { homeWith, lockText, skillText } from "@/test/skills-home";
import { importFiles, must, owner, studioForEachTest } from "@/test/studio";
import { listSkills } from "./list-skills";

studioForEachTest();

const TIDES = { source: "port/skills", sourceType: "github", skillPath: "skills/tides/SKILL.md" };

async function listed(): Promise<string[]> {
  const { skills } = must(await listSkills(owner, {}));
  return skills.map(
    ({ id, sourceType, source, foundIn }) => `${id} ${sourceType}:${source} ${foundIn}`,
  );
}

it("has nothing to list or to report in an empty home", async () => {
  homeWith({});
  expect(must(await listSkills(owner, {}))).toEqual({ skills: [], problems: [] });
});

it("lists each skill once, from the first place that has it", async () => {
  homeWith({
    ".skill-lock.json": lockText({ tides: TIDES }),
    "skills-lock.json": lockText({
      tides: { ...TIDES, source: "other/skills" },
      knots: { source: "knots-2", sourceType: "clawhub" },
    }),
    "skills/tides/SKILL.md": skillText("tides"),
    "skills/charts/SKILL.md": skillText("charts"),
    "skills/empty/notes.md": "",
    "skills/.DS_Store": "",
  });
  expect(await listed()).toEqual([
    "tides github:port/skills ~/.agents/.skill-lock.json",
    "knots cloud-hub:knots-2 ~/.agents/skills-lock.json",
    "charts local: ~/.agents/skills",
  ]);
  const [tides] = must(await listSkills(owner, {})).skills;
  expect(tides).toMatchObject({ ...TIDES, verified: true, description: "Reads tide tables." });
});

it("shows a skill from any other source as local, while it is installed", async () => {
  const entry = { source: "https://git.example.test/skills.git", sourceType: "git" };
  homeWith({
    ".skill-lock.json": lockText({ "Sea Charts": entry, gone: entry }),
    "skills/sea-charts/SKILL.md": skillText("Sea Charts"),
  });
  expect(await listed()).toEqual(["Sea Charts local: ~/.agents/.skill-lock.json"]);
});

it("finds the global lock where XDG_STATE_HOME has moved it", async () => {
  const home = homeWith({ "state/skills/.skill-lock.json": lockText({ tides: TIDES }) });
  vi.stubEnv("XDG_STATE_HOME", path.join(home, ".agents/state"));
  expect(await listed()).toEqual([
    "tides github:port/skills $XDG_STATE_HOME/skills/.skill-lock.json",
  ]);
});

it.each([
  ['{"skills": {', "is not valid JSON"],
  ["[]", "has no `skills` map"],
  [lockText({ knots: 7 }), "gives no source for `knots`"],
  [" ".repeat(3_000_000), "could not be read. It is over 2 MB"],
])("reports a damaged lock file, and uses the rest (%#)", async (text, said) => {
  homeWith({ ".skill-lock.json": text, "skills-lock.json": lockText({ tides: TIDES }) });
  const { skills, problems } = must(await listSkills(owner, {}));
  expect(skills.map(({ id }) => id)).toEqual(["tides"]);
  expect(problems).toEqual([expect.stringContaining(`\`~/.agents/.skill-lock.json\` ${said}`)]);
});

it("ends with the verified skills of the studio's teams", async () => {
  homeWith({ "skills/charts/SKILL.md": skillText("charts") });
  const skills = [
    { id: "tides", source: "port/skills", sourceType: "github" as const, verified: true },
    { id: "rumour" },
  ];
  const team = makeTeam({ name: "harbour", members: [{ id: "pilot", skills }] });
  await importFiles(
    createTeamContent(team, "muster").files.map(({ path, text }) => rawFile(path, text)),
  );
  expect(await listed()).toEqual([
    "charts local: ~/.agents/skills",
    "tides github:port/skills team harbour",
  ]);
});
