import { describe, expect, it } from "vitest";
import { agentFile, project } from "@/test/cli";
import { triggerCasesFile } from "@/test/trigger-cases";

const FREIGHT = agentFile("freight");
const TARGET = "out/.claude/agents/freight.md";
const EXPORT = ["export", "--to", "claude", "--out", "out", "--force"];

async function studioWith(text: string) {
  const studio = project({ "freight.md": text, "cases.jsonl": triggerCasesFile("freight") });
  await studio.prepare("import", "freight.md");
  await studio.prepare("cases", "freight", "cases.jsonl");
  return studio;
}

describe("muster evaluate and publish", () => {
  it("publish only after a pass", async () => {
    const { json } = await studioWith(FREIGHT);
    const early = await json("publish", "freight");
    expect(early).toMatchObject({ status: 1, error: { code: "not_passed" } });

    const passed = { status: 0, version: 1, verdict: "pass", evidence: "checks" };
    expect(await json("evaluate", "freight")).toMatchObject({ ...passed, built: true });
    expect(await json("evaluate", "freight")).toMatchObject({ ...passed, built: false });
    expect(await json("publish", "freight")).toMatchObject({ status: 0, version: 1 });
    expect((await json("list")).designs).toMatchObject([{ stage: "published", live: 1 }]);
  });

  it("exit 1 for a new agent with no trigger cases, and say how to add them", async () => {
    const { prepare, run } = project({ "freight.md": FREIGHT });
    await prepare("import", "freight.md");
    const { status, stdout } = await run("evaluate", "freight");
    expect([status, stdout]).toEqual([1, expect.stringContaining("muster cases NAME FILE")]);
  });

  it("exit 1 for an agent that its host would skip", async () => {
    const { run } = await studioWith(`\n${FREIGHT}`);
    const { status, stdout } = await run("evaluate", "freight");
    expect([status, stdout]).toEqual([1, expect.stringMatching(/line 1 +error.*needs revising/s)]);
    expect((await run("publish", "freight")).status).toBe(1);
  });

  it.each(["evaluate", "publish"])("%s exits 2 for an unknown design", async (command) => {
    const result = await project().json(command, "nobody");
    expect(result).toMatchObject({ status: 2, error: { code: "not_found" } });
  });

  it("build one version when several processes evaluate at once", async () => {
    const { alone } = await studioWith(FREIGHT);
    const runs = await Promise.all([1, 2, 3, 4].map(() => alone.json("evaluate", "freight")));
    expect(runs).toMatchObject(runs.map(() => ({ status: 0, version: 1 })));
    expect(runs.filter(({ built }) => built)).toHaveLength(1);
  });
});

describe("muster export", () => {
  it("writes the live version, unless the draft or a number is asked for", async () => {
    const { prepare, run, json, write, read } = await studioWith(FREIGHT);
    await prepare("evaluate", "freight");
    await prepare("publish", "freight");
    const edited = `${FREIGHT}Round half to even.\n`;
    write({ "freight.md": edited });
    await prepare("import", "freight.md");

    expect(await json(...EXPORT)).toMatchObject({
      status: 0,
      written: [TARGET],
      losses: [{ field: "triggerCases" }],
    });
    expect(read(TARGET)).toBe(FREIGHT);
    await run(...EXPORT, "--draft");
    expect(read(TARGET)).toBe(edited);
    await run(...EXPORT, "freight", "--version", "1");
    expect(read(TARGET)).toBe(FREIGHT);
  });

  it("points to --draft when nothing is published", async () => {
    const { json } = await studioWith(FREIGHT);
    const { status, errors } = await json(...EXPORT);
    expect([status, errors[0].message]).toEqual([2, expect.stringContaining("--draft")]);
  });

  it("names an unknown design, and writes the rest", async () => {
    const { json } = await studioWith(FREIGHT);
    expect(await json(...EXPORT, "--draft", "freight", "nobody")).toMatchObject({
      status: 1,
      written: [TARGET],
      errors: [{ path: "nobody" }],
    });
  });

  it("refuses to widen access, as convert does", async () => {
    const { json } = await studioWith(FREIGHT);
    const result = await json("export", "--draft", "--to", "codex", "--out", "out");
    expect(result).toMatchObject({ status: 1, written: [], errors: [{ path: "freight" }] });
  });

  it("refuses --draft together with --version", async () => {
    expect((await project().json(...EXPORT, "--draft", "--version", "1")).status).toBe(2);
  });
});
