import fs from "node:fs";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { agentFile, BROKEN_AGENT, project } from "@/test/cli";

const pathsOf = (items: { path: string }[]) => items.map(({ path }) => path);

describe("muster inspect", () => {
  it("describes each agent, and tells inheriting every tool from having none", async () => {
    const { json } = project({
      "a.md": agentFile("freight", ["tools: Read, Grep", "model: haiku"]),
      "b.md": agentFile("parking", []),
      "c.md": agentFile("rental", ["tools: []"]),
    });
    const { status, agents, teams, errors } = await json("inspect", ".");
    expect({ status, teams, errors }).toEqual({ status: 0, teams: [], errors: [] });
    expect(agents).toMatchObject([
      {
        path: "a.md",
        format: "claude",
        name: "freight",
        description: expect.stringMatching(/^Audits the freight .* looks wrong\.$/),
        tools: ["Read", "Grep"],
        model: "haiku",
        prompt: expect.stringMatching(/^You audit the freight invoices/),
      },
      { tools: null, model: null },
      { tools: [] },
    ]);
  });

  it("searches dot-folders, leaves out node_modules and .git, and counts what it skips", async () => {
    const { json, run } = project({
      ".claude/agents/deep/er/freight.md": agentFile("freight"),
      "node_modules/pack/parking.md": agentFile("parking"),
      ".git/rental.md": agentFile("rental"),
      "README.md": "# Our agents\n",
      "logo.png": new Uint8Array([137, 80, 78, 71, 0]),
    });
    const { agents, skipped } = await json("inspect", ".");
    expect(pathsOf(agents)).toEqual([".claude/agents/deep/er/freight.md"]);
    expect(skipped).toBe(2);
    expect((await run("inspect", ".")).stdout).toContain("1 agent, 2 other files skipped.");
  });

  it("lets 299 files through and names the one bad file with its line", async () => {
    const names = Array.from({ length: 299 }, (_, n) => [
      `team-${n % 7}/a${n}.md`,
      agentFile(`a${n}`),
    ]);
    const { json } = project({ ...Object.fromEntries(names), "team-3/bad.md": BROKEN_AGENT });
    const { status, agents, errors } = await json("inspect", ".");
    expect(status).toBe(1);
    expect(agents).toHaveLength(299);
    expect(errors).toEqual([
      { path: "team-3/bad.md", line: 1, message: expect.stringMatching(/---/) },
    ]);
  });

  it("names a missing path and an oversized file, and reads the rest", async () => {
    const { json } = project({ "a.md": agentFile("freight"), "big.md": "x".repeat(2 ** 21 + 1) });
    const { status, agents, errors } = await json("inspect", ".", "gone.md");
    expect([status, agents.length]).toEqual([1, 1]);
    expect(errors).toMatchObject([
      { path: "gone.md", message: expect.stringContaining("no such file") },
      { path: "big.md", message: expect.stringContaining("2 MB") },
    ]);
  });

  it.each(["gone", "docs", "broken.md"])("exits 2 when %s holds nothing readable", async (path) => {
    const { json } = project({ "docs/README.md": "# Hello\n", "broken.md": BROKEN_AGENT });
    expect(await json("inspect", path)).toMatchObject({
      status: 2,
      agents: [],
      errors: [{ path }],
    });
  });

  it("reads a zip, and refuses a damaged one by name", async () => {
    const { json } = project({
      "good.zip": zipSync({ "agents/freight.md": strToU8(agentFile("freight")) }),
      "bad.zip": "not a zip",
    });
    const { status, agents, errors } = await json("inspect", "good.zip", "bad.zip");
    expect(status).toBe(1);
    expect(pathsOf(agents)).toEqual(["good.zip/agents/freight.md"]);
    expect(pathsOf(errors)).toEqual(["bad.zip"]);
  });

  it("reads a file once, however often it is named or linked, and survives a loop", async () => {
    const { json, at } = project({ "agents/a.md": agentFile("freight") });
    fs.symlinkSync(at("."), at("agents/loop"));
    fs.symlinkSync(at("agents/a.md"), at("agents/b.md"));
    const { status, agents } = await json("inspect", "agents", at("agents/a.md"), "./agents/a.md");
    expect([status, pathsOf(agents)]).toEqual([0, ["agents/a.md"]]);
  });

  it("takes --from over what it would detect", async () => {
    const { json } = project({ "a.md": agentFile("freight") });
    expect((await json("inspect", "a.md", "--from", "gemini")).agents[0].format).toBe("gemini");
  });

  it("gives an absolute path for a file outside the working folder", async () => {
    const elsewhere = project({ "a.md": agentFile("freight") }).at("a.md");
    expect(pathsOf((await project().json("inspect", elsewhere)).agents)).toEqual([elsewhere]);
  });
});
