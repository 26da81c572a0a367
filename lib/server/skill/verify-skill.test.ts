import type http from "node:http";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { teamForEachTest } from "@/test/accounts";
import { repositoryWith, serveWith } from "@/test/skill-sources";
import { homeWith, lockText, skillText } from "@/test/skills-home";
import { must, owner, refusal } from "@/test/studio";
import { allowSkillSource } from "./allow-skill-source";
import { askGitHub } from "./ask-github";
import { verifySkill } from "./verify-skill";

type Route = string | ((response: http.ServerResponse) => void);

const LISTING = "/repos/port/skills/git/trees/HEAD?recursive=1";
const tides = { id: "tides", source: "port/skills", sourceType: "github" } as const;

function serve(routes: Record<string, Route>) {
  return serveWith(({ url = "" }, response) => {
    const route = routes[url];
    if (typeof route === "function") route(response);
    else response.writeHead(route === undefined ? 404 : 200).end(route);
  });
}

async function gitHubWith(routes: Record<string, Route>): Promise<string[]> {
  const { url, asked } = await serve(routes);
  vi.stubEnv("MUSTER_GITHUB_API", url);
  return asked;
}

function listing(paths: string[], truncated = false): string {
  return JSON.stringify({ tree: paths.map((path) => ({ path, type: "blob" })), truncated });
}

function redirect(location: string): Route {
  return (response) => response.writeHead(301, { location }).end();
}

function failing(code: string, words: string) {
  return { ok: false, error: { code, message: expect.stringContaining(words) } };
}

// No test can reach the real GitHub, even by mistake.
beforeEach(async () => {
  homeWith({});
  await gitHubWith({});
});

describe("on this machine", () => {
  it("takes a missing source from the lock file, and asks GitHub nothing", async () => {
    const asked = await gitHubWith({});
    const entry = { source: "port/skills", sourceType: "github", skillPath: "a/SKILL.md" };
    homeWith({ ".skill-lock.json": lockText({ tides: entry }) });
    const verified = { id: "tides", ...entry, verified: true };
    expect(must(await verifySkill(owner, { id: "tides" }))).toEqual(verified);
    expect(must(await verifySkill(owner, tides))).toEqual(verified);
    expect(asked).toEqual([]);
  });

  it("does not let a lock file vouch for another source", async () => {
    homeWith({ ".skill-lock.json": lockText({ tides: { ...tides, source: "other/skills" } }) });
    expect(await verifySkill(owner, { ...tides, verified: true })).toMatchObject(
      failing("not_found", "no public repository"),
    );
  });

  it("finds a local skill by its id, or in the folder that is given", async () => {
    homeWith({ "skills/tides/SKILL.md": skillText("tides"), "skills/sea/charts/SKILL.md": "" });
    const pathOf = async (id: string, source: string) =>
      must(await verifySkill(owner, { id, source, sourceType: "local" })).skillPath;
    expect(await pathOf("tides", "")).toBe("skills/tides/SKILL.md");
    expect(await pathOf("charts", "sea/charts")).toBe("skills/sea/charts/SKILL.md");
    expect(await pathOf("charts", "~/.agents/skills/sea/charts")).toBe(
      "skills/sea/charts/SKILL.md",
    );
  });

  it.each([
    [{ id: "tides" }, failing("not_found", "neither the lock files nor")],
    [{ id: "tides", sourceType: "local" }, failing("not_found", "skills/tides/SKILL.md")],
    [{ ...tides, sourceType: "cloud-hub" }, failing("invalid", "by its plain slug only")],
    [{ ...tides, source: "port/.." }, failing("invalid", "does not name a repository")],
    [{ ...tides, source: "port/skills?x=1" }, failing("invalid", "does not name a repository")],
  ] as const)("says why %j is not verified", async (skill, failure) => {
    expect(await verifySkill(owner, skill)).toMatchObject(failure);
  });
});

describe("elsewhere, in a studio with accounts", () => {
  teamForEachTest();

  it("looks nowhere outside the skills folder unasked", async () => {
    const home = homeWith({ "private/SKILL.md": skillText("private") });
    const local = { id: "private", sourceType: "local" } as const;
    expect(await verifySkill(owner, { ...local, id: "../private" })).toMatchObject(
      refusal("invalid"),
    );
    for (const source of ["../private", `${home}/.agents/private`]) {
      expect(await verifySkill(owner, { ...local, source })).toMatchObject(refusal("forbidden"));
    }
  });

  it("finds a skill in a Git repository that an owner has allowed", async () => {
    const source = `file://${repositoryWith({ "sea/tides/SKILL.md": skillText("tides") })}`;
    expect(await verifySkill(owner, { id: "tides", source })).toMatchObject(refusal("forbidden"));
    must(await allowSkillSource(owner, { source }));
    expect(must(await verifySkill(owner, { id: "tides", source }))).toEqual({
      id: "tides",
      source,
      sourceType: "git",
      skillPath: "sea/tides/SKILL.md",
      verified: true,
    });
  });
});

describe("on GitHub", () => {
  it("finds the skill's folder, from the repository's address", async () => {
    await gitHubWith({ [LISTING]: listing(["old/copy/tides/SKILL.md", "skills/tides/SKILL.md"]) });
    const given = { id: "tides", source: "https://github.com/port/skills.git" };
    expect(must(await verifySkill(owner, given))).toEqual({
      ...tides,
      skillPath: "skills/tides/SKILL.md",
      verified: true,
    });
  });

  it("finds a skill at the root by the name in its file, and no other skill", async () => {
    await gitHubWith({
      [LISTING]: listing(["SKILL.md"]),
      "/repos/port/skills/contents/SKILL.md": skillText("tides"),
    });
    expect(must(await verifySkill(owner, tides)).skillPath).toBe("SKILL.md");
    expect(await verifySkill(owner, { ...tides, id: "knots" })).toMatchObject(
      failing("not_found", "No skill named `knots`"),
    );
  });

  it("follows a renamed repository", async () => {
    await gitHubWith({ [LISTING]: redirect("/moved"), "/moved": listing(["tides/SKILL.md"]) });
    expect(must(await verifySkill(owner, tides)).verified).toBe(true);
  });

  it("follows no redirect to another origin", async () => {
    const other = await serve({ "/moved": listing(["tides/SKILL.md"]) });
    await gitHubWith({ [LISTING]: redirect(`${other.url}/moved`) });
    expect(await verifySkill(owner, tides)).toMatchObject(
      failing("unavailable", "another address"),
    );
    expect(other.asked).toEqual([]);
  });

  it.each<[string, Route]>([
    ["could not be reached", (response) => response.destroy()],
    ["limiting requests", (response) => response.writeHead(403).end()],
    ["status 500", (response) => response.writeHead(500).end()],
    ["too many times", redirect(LISTING)],
    ["not a list of files", "<html>"],
    ["too large for GitHub to list", listing([], true)],
    ["over 8 MB", " ".repeat(9_000_000)],
  ])("tells `%s` apart from a skill that is not there", async (words, route) => {
    await gitHubWith({ [LISTING]: route });
    expect(await verifySkill(owner, tides)).toMatchObject(failing("unavailable", words));
  });

  it("gives up on an answer that stalls", async () => {
    const time = new AbortController();
    const { url } = await serve({ "/slow": (response) => response.write("{", () => time.abort()) });
    expect(await askGitHub({ api: url, deadline: time.signal }, "/slow")).toMatchObject(
      failing("unavailable", "did not answer in time"),
    );
  });
});
