import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { packArchive } from "@/lib/formats/archive";
import { type Skill, skillSchema } from "@/lib/team/member";
import { setUpOwner, teamForEachTest } from "@/test/accounts";
import { rawFile } from "@/test/definition";
import { folderWith, git, repositoryWith, serveWith } from "@/test/skill-sources";
import { homeWith, lockText, skillText } from "@/test/skills-home";
import { importFiles, must, owner, scratchFolder, studioForEachTest } from "@/test/studio";
import { setStudioMode } from "../account/studio-mode";
import { setEntryArchived } from "../catalog/set-entry-archived";
import { allowSkillSource } from "./allow-skill-source";
import { prepareSkills } from "./prepare-skills";
import { withRepositories } from "./source/git-tree";

const PICTURE = Uint8Array.from([0x89, 0x50, 0, 13, 10, 0xff]);
const TIDES = {
  "skills/tides/SKILL.md": skillText("tides"),
  "skills/tides/scripts/run.sh": "#!/bin/sh\necho high\n",
  "skills/tides/assets/潮 chart.png": PICTURE,
  "skills/knots/SKILL.md": skillText("knots"),
};
const WHOLE = [
  ["SKILL.md", 0o644],
  ["assets/潮 chart.png", 0o644],
  ["scripts/run.sh", 0o755],
];

async function prepare(skills: (Partial<Skill> & { by?: string })[], folder = scratchFolder()) {
  const needed = skills.map(({ by = "pilot", ...skill }) => {
    return { ...skillSchema.parse({ id: "tides", ...skill }), by, bundled: [] };
  });
  const { steps, fetch } = await prepareSkills({ needed, folder });
  const fetched = must(await fetch());
  const files = fetched[0]?.files ?? [];
  return { steps, step: steps[0], fetched, files, modes: files.map((f) => [f.path, f.mode]) };
}

const fromGit = (source: string, more: Partial<Skill> = {}) =>
  prepare([{ source, sourceType: "git", ...more }]);
const fromFolder = (source: string, more: Partial<Skill> = {}) =>
  prepare([{ source, sourceType: "local", ...more }]);
const missing = (words: string) => ({ state: "missing", message: expect.stringContaining(words) });

beforeEach(() => void homeWith({}));

describe("alone", () => {
  studioForEachTest();

  it("takes a skill's whole folder, the same from each form of source", async () => {
    const repository = repositoryWith(TIDES);
    const site = scratchFolder();
    git(site, "clone", "--bare", repository, "port/skills.git");
    vi.stubEnv("MUSTER_GITHUB_URL", pathToFileURL(site).href);
    for (const { step, files, modes } of [
      await fromGit(pathToFileURL(repository).href),
      await fromGit(repository, { skillPath: "skills/tides" }),
      await fromFolder(repository),
      await fromFolder(`${repository}/skills/tides`),
      await fromFolder(`${site}/port/skills.git`),
      await prepare([{ source: "port/skills", sourceType: "github" }]),
    ]) {
      expect(step).toMatchObject({ state: "install", message: "3 files, 1 executable." });
      expect(modes).toEqual(WHOLE);
      expect(Uint8Array.from(files[1]?.bytes ?? [])).toEqual(PICTURE);
    }
  });

  it("takes the tag that is named, and finds a skill by the name in its file", async () => {
    const repository = repositoryWith({ "sea/SKILL.md": skillText("Tides", "Old.") });
    git(repository, "tag", "v1");
    repositoryWith({ "sea/SKILL.md": skillText("Tides", "New.") }, repository);
    expect(String((await fromGit(`${repository}#v1`)).files[0]?.bytes)).toContain("Old.");
    expect(String((await fromGit(repository)).files[0]?.bytes)).toContain("New.");
    expect((await fromGit(repository, { id: "knots" })).step).toMatchObject(
      missing("sea/SKILL.md"),
    );
  });

  it("merges duplicates, shows two sources as a conflict, and leaves what is there", async () => {
    const source = folderWith(TIDES);
    const { steps, fetched } = await prepare(
      [
        { id: "Tides" },
        { source, sourceType: "local" },
        { source: `${source}/`, sourceType: "local" },
        { id: "knots", source: "port/skills", sourceType: "github" },
        { id: "knots", source, sourceType: "local", by: "bosun" },
        { id: "winds", source: "port/skills", sourceType: "github" },
        { id: "stars" },
      ],
      folderWith({ "winds/notes.md": "Mine." }),
    );
    expect(steps.map(({ name, state }) => `${name} ${state}`)).toEqual([
      "knots conflict",
      "stars missing",
      "tides install",
      "winds present",
    ]);
    expect(steps[0]?.message).toContain(
      `port/skills (for \`pilot\`); Folder ${source} (for \`bosun\`)`,
    );
    expect(fetched.map(({ name }) => name)).toEqual(["tides"]);
  });

  it("copies links within a skill, and leaves out those that lead out, submodules and keys", async () => {
    const outside = folderWith({ "secret.txt": "Secret.", "x/SKILL.md": skillText("x") });
    const repository = repositoryWith({
      ...TIDES,
      "skills/tides/.env": "KEY=1",
      "skills/tides/bin": { linkTo: "scripts" },
      "skills/tides/near.md": { linkTo: "../knots/SKILL.md" },
      "skills/tides/far.txt": { linkTo: `${outside}/secret.txt` },
      away: { linkTo: outside },
    });
    for (const { step, modes } of [await fromGit(repository), await fromFolder(repository)]) {
      expect(modes).toEqual([WHOLE[0], WHOLE[1], ["bin/run.sh", 0o755], WHOLE[2]]);
      expect(step?.message).toContain("`.env`, `far.txt` and `near.md`");
    }
    const through = await fromFolder(repository, { id: "x", skillPath: "away/x/SKILL.md" });
    expect(through.step?.state).toBe("missing");

    git(
      repository,
      "update-index",
      "--add",
      "--cacheinfo",
      `160000,${"1".repeat(40)},skills/knots/sub`,
    );
    git(repository, "commit", "--message", "Add a submodule");
    expect((await fromGit(repository, { id: "knots" })).step?.message).toContain("`sub`");
  });

  it.each<[string, Record<string, string>, Partial<Skill>]>([
    ["limit of 2 MB", { "big.txt": "x".repeat(2 ** 21 + 1) }, {}],
    ["only by case", { "a.md": "", "A.md": "" }, {}],
    ["not safe to write", { "..\\up.md": "" }, {}],
    ["not safe to write", { [`${"a/".repeat(64)}deep.md`]: "" }, {}],
    ["leads out of its source", {}, { skillPath: "../x/SKILL.md" }],
  ])("refuses a skill by name: %s", async (words, files, skill) => {
    const source = folderWith({ "SKILL.md": skillText("tides"), ...files });
    expect((await fromFolder(source, skill)).step).toMatchObject(missing(words));
  });

  it("gives a skill with an awkward id a folder inside the skills folder", async () => {
    const source = folderWith({ "SKILL.md": skillText("tides") });
    expect((await fromFolder(source, { id: "../../Tides" })).step?.name).toBe("tides");
    expect((await fromFolder(source, { id: "潮/../汐" })).step?.name).not.toMatch(/\/|^\./);
  });

  it("takes a skill with no source from the studio, else the installed copy, else the lock", async () => {
    const sourceUrl = pathToFileURL(repositoryWith(TIDES)).href;
    const home = homeWith({
      ".skill-lock.json": lockText({ tides: { source: "x", sourceUrl, sourceType: "git" } }),
    });
    expect((await prepare([{}])).step?.source).toBe(
      `Git ${sourceUrl}, by this machine's lock file`,
    );
    folderWith({ ".agents/skills/tides/SKILL.md": skillText("tides") }, home);
    expect((await prepare([{}])).step?.source).toBe(`Folder ${home}/.agents/skills/tides`);
    const text = skillText("tides", "From the studio.");
    await importFiles([rawFile(".agents/skills/tides/SKILL.md", text)], { adopt: true });
    const { step, files } = await prepare([{}]);
    expect(step?.source).toBe("This studio, version 1");
    expect(new TextDecoder().decode(files[0]?.bytes)).toBe(text);
  });

  it("downloads from the hub, and gives the command when it cannot", async () => {
    const zip = packArchive([rawFile("SKILL.md", skillText("x")), rawFile("run", "#!/bin/sh\n")]);
    const { url } = await serveWith(({ url }, response) =>
      url === "/api/v1/download?slug=tide-tables"
        ? response.end(zip)
        : response.writeHead(429).end(),
    );
    vi.stubEnv("CLAWHUB_REGISTRY", url);
    const fromHub = (source: string) => prepare([{ source, sourceType: "cloud-hub" }]);
    expect((await fromHub("tide-tables")).modes).toEqual([WHOLE[0], ["run", 0o755]]);
    expect((await fromHub("busy")).step).toMatchObject(missing("`openclaw skills install busy`"));
  });

  it("asks for no password, follows no redirect, and runs none of this machine's hooks", async () => {
    const other = await serveWith((_, response) => response.end());
    const { url } = await serveWith(({ url }, response) =>
      url?.startsWith("/moved")
        ? response.writeHead(302, { location: other.url + url }).end()
        : response.writeHead(401, { "www-authenticate": "Basic" }).end(),
    );
    expect((await fromGit(`${url}/private`)).step).toMatchObject(missing("prompts disabled"));
    expect((await fromGit(`${url}/moved`)).step).toMatchObject(missing("302"));
    expect(other.asked).toEqual([]);

    const hooks = scratchFolder();
    const hook = `#!/bin/sh\ntouch ${hooks}/ran\n`;
    fs.writeFileSync(path.join(hooks, "reference-transaction"), hook, { mode: 0o755 });
    folderWith({ ".gitconfig": `[core]\nhooksPath = ${hooks}\n` }, homeWith({}));
    expect((await fromGit(repositoryWith(TIDES))).step?.state).toBe("install");
    expect(fs.readdirSync(hooks)).toEqual(["reference-transaction"]);
  });

  it("gives up on a server that stalls", async () => {
    const time = new AbortController();
    const { url } = await serveWith(() => time.abort());
    const repository = { address: `${url}/slow`, ref: null, signsIn: false };
    expect(
      await withRepositories(
        (open) => open(repository),
        () => time.signal,
      ),
    ).toMatchObject({
      error: { message: "Git did not finish in time." },
    });
  });
});

describe("in a studio with accounts", () => {
  teamForEachTest();
  const forbidden = missing("No owner has allowed");

  it("reads a folder only while an owner allows it, and nothing that a link leads to", async () => {
    const other = repositoryWith(TIDES);
    const source = folderWith({ ...TIDES, away: { linkTo: other } });
    expect((await fromFolder(source)).step).toMatchObject(forbidden);
    must(await allowSkillSource(owner, { source }));
    expect((await fromFolder(`${source}/skills`)).step?.state).toBe("install");
    for (const place of [`${source}/away`, `${source}/../${path.basename(other)}`]) {
      expect((await fromFolder(place)).step).toMatchObject(forbidden);
      expect((await fromGit(`file://${place}`)).step).toMatchObject(forbidden);
    }
    must(await setEntryArchived(owner, { kind: "origin", name: source, isArchived: true }));
    expect((await fromFolder(source)).step).toMatchObject(forbidden);
  });

  it("calls only the addresses under one that is allowed, also from the command line", async () => {
    await setUpOwner();
    setStudioMode({ isTeam: false, publicUrl: null });
    const { url, asked } = await serveWith((_, response) => response.writeHead(404).end());
    must(await allowSkillSource(owner, { source: `${url}/port/` }));
    for (const place of ["/portal/skills", "/port/../private"]) {
      expect((await fromGit(url + place)).step).toMatchObject(forbidden);
    }
    expect(asked).toEqual([]);
    await fromGit(`${url}/port/skills.git`);
    expect(asked[0]).toMatch(/^\/port\/skills\.git\//);
  });

  it("lends this machine's credentials to GitHub only for what is allowed", async () => {
    const keys: unknown[] = [];
    const { url } = await serveWith(({ headers }, response) => {
      keys.push(headers["x-key"]);
      response.writeHead(404).end();
    });
    folderWith({ ".gitconfig": "[http]\nextraHeader = X-Key: ours\n" }, homeWith({}));
    vi.stubEnv("MUSTER_GITHUB_URL", url);
    await fromGit("port/skills");
    must(await allowSkillSource(owner, { source: `${url}/port` }));
    await fromGit("port/skills");
    expect(keys).toEqual([undefined, "ours"]);
  });
});
