import fs from "node:fs";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { agentFile, BROKEN_AGENT, finished, project } from "@/test/cli";
import type { FileFinding } from "./file-finding";

const CLEAN = agentFile("freight");
/** The host skips a file with a blank line before its frontmatter. */
const FIXABLE = `\n${CLEAN}`;

const errorsOf = (findings: FileFinding[]) => findings.filter((f) => f.severity === "error");

describe("muster check", () => {
  it("exits 0 on a sound file", async () => {
    const { json } = project({ "freight.md": CLEAN });
    expect(await json("check", ".")).toMatchObject({ status: 0, files: 1, findings: [] });
  });

  it("exits 1 on an error, and gives its place and its remedy", async () => {
    const { json, run } = project({ "freight.md": FIXABLE });
    const { status, findings } = await json("check", "freight.md");
    expect(status).toBe(1);
    expect(findings).toMatchObject([
      { path: "freight.md", line: 1, column: 1, severity: "error", fixable: true },
    ]);
    const { stdout } = await run("check", "freight.md");
    expect(stdout).toContain(`freight.md:1:1  ${findings[0].rule}`);
    expect(stdout).toContain(findings[0].remedy);
    expect(stdout).toContain("1 error, 1 fixable with --fix.");
  });

  it("names both files when two share a name", async () => {
    const { json } = project({ "a/freight.md": CLEAN, "b/freight.md": CLEAN });
    const [first] = errorsOf((await json("check", ".")).findings);
    expect(first).toMatchObject({ path: "a/freight.md", line: 2 });
    expect(first?.message).toContain("b/freight.md");
  });

  it("reports broken, binary and missing files as errors, and checks the rest", async () => {
    const { json } = project({
      "freight.md": CLEAN,
      "broken.md": BROKEN_AGENT,
      "binary.md": new Uint8Array([0, 1, 2, 0, 0, 0, 255, 7, 0]),
    });
    const { status, files, findings } = await json("check", ".", "binary.md", "gone.md");
    expect({ status, files }).toEqual({ status: 1, files: 3 });
    const paths = new Set(errorsOf(findings).map(({ path }) => path));
    expect([...paths]).toEqual(["binary.md", "broken.md", "gone.md"]);
  });

  it("exits 1 for one broken file, and 2 when there is no file to check", async () => {
    const { json } = project({ "broken.md": BROKEN_AGENT });
    expect(await json("check", "broken.md")).toMatchObject({ status: 1, files: 1 });
    expect(await json("check", "gone")).toMatchObject({ status: 2, files: 0 });
  });

  it("applies another format's profile on request", async () => {
    const { json } = project({ "freight.md": CLEAN });
    expect((await json("check", ".", "--profile", "legion")).status).toBe(1);
  });

  it("shows what the roster's descriptions cost", async () => {
    const { run } = project({ "freight.md": CLEAN, "parking.md": agentFile("parking") });
    const { stdout } = await run("check", ".");
    expect(stdout).toMatch(/cost about \d+ tokens.*\n +freight +\d+ tokens +freight\.md/);
  });

  it("adds up the cost of plugins, but not that of different hosts", async () => {
    const long = (name: string) => agentFile(name, []).replace("Use", `${"word ".repeat(7000)}Use`);
    const { json } = project({
      "one/plugins/a/agents/freight.md": long("freight"),
      "one/plugins/b/agents/parking.md": long("parking"),
      "two/.claude/agents/freight.md": long("freight"),
      "two/.gemini/agents/freight.md": long("freight"),
    });
    const verdict = async (folder: string) => {
      const { findings, roster } = await json("check", folder);
      const warnings = findings.filter(({ rule }: FileFinding) => rule === "roster-budget");
      return { warnings: warnings.length, isOver: roster.tokens >= 15_000 };
    };
    expect(await verdict("one")).toEqual({ warnings: 1, isOver: true });
    expect(await verdict("two")).toEqual({ warnings: 0, isOver: false });
  });

  it("prints a message that many files share once, under all their places", async () => {
    const files = [..."abcd"].map((name) => [`${name}.md`, agentFile(name, ["desk: 4"])]);
    const { stdout } = await project(Object.fromEntries(files)).run("check", ".");
    expect(stdout).toMatch(/(?:info +\w\.md:4:1 +unknown-key\n){4} +Claude Code does not use/);
  });
});

describe("muster check --fix", () => {
  it("mends a file, and changes nothing the second time", async () => {
    const { json, read, at } = project({ "freight.md": FIXABLE });
    const first = await json("check", ".", "--fix");
    expect(first).toMatchObject({ status: 0, findings: [], fixed: ["freight.md"] });
    expect(read("freight.md")).toBe(CLEAN);

    const { ino } = fs.statSync(at("freight.md"));
    expect(await json("check", ".", "--fix")).toMatchObject({ status: 0, fixed: [] });
    expect(fs.statSync(at("freight.md")).ino).toBe(ino);
    expect(fs.readdirSync(at("."))).toEqual(["freight.md"]);
  });

  it("keeps the mode, and writes through a link", async () => {
    const { run, read, at } = project({ "real/freight.md": FIXABLE });
    fs.chmodSync(at("real/freight.md"), 0o660);
    fs.symlinkSync("real/freight.md", at("freight.md"));
    await run("check", "freight.md", "--fix");
    expect(read("real/freight.md")).toBe(CLEAN);
    expect(fs.lstatSync(at("freight.md")).isSymbolicLink()).toBe(true);
    expect(fs.statSync(at("real/freight.md")).mode & 0o777).toBe(0o660);
  });

  it("says that it cannot mend a file inside a zip", async () => {
    const { json } = project({ "all.zip": zipSync({ "freight.md": strToU8(FIXABLE) }) });
    const { status, fixed, findings } = await json("check", "all.zip", "--fix");
    expect({ status, fixed }).toEqual({ status: 1, fixed: [] });
    expect(findings[0].message).toContain("Unpack the zip");
  });
});

describe("muster check --sarif", () => {
  it("ties each result to its rule and to an encoded address", async () => {
    const { run } = project({ "my agents/freight.md": FIXABLE });
    const { status, stdout } = await run("check", ".", "--sarif");
    const { version, runs } = JSON.parse(stdout);
    const [result] = runs[0].results;
    expect({ status, version }).toEqual({ status: 1, version: "2.1.0" });
    expect(result.level).toBe("error");
    expect(result.locations[0].physicalLocation).toMatchObject({
      artifactLocation: { uri: "my%20agents/freight.md" },
      region: { startLine: 1, startColumn: 1 },
    });
    expect(runs[0].tool.driver.rules[result.ruleIndex]).toMatchObject({
      id: result.ruleId,
      shortDescription: { text: expect.any(String) },
    });
  });
});

describe("muster.config.json", () => {
  const config = (rules: object) => JSON.stringify({ rules });

  it("is found above the working folder, and gives way to --config", async () => {
    const { json, write, start } = project({ "sub/freight.md": FIXABLE });
    const { rule } = (await json("check", "sub")).findings[0];
    write({
      "muster.config.json": config({ [rule]: "info" }),
      "off.json": config({ [rule]: "off" }),
    });

    const { status, stdout } = await finished(start(["check", ".", "--json"], { cwd: "sub" }));
    expect([status, JSON.parse(stdout).findings]).toMatchObject([0, [{ rule, severity: "info" }]]);
    expect((await json("check", "sub", "--config", "off.json")).findings).toEqual([]);
  });

  it.each([
    ["{ rules", "not valid JSON"],
    [config({ "no-such-rule": "loud" }), "no-such-rule"],
    ['{ "rule": {} }', '"rule"'],
  ])("is refused when it reads %s", async (text, cause) => {
    const { json } = project({ "freight.md": CLEAN, "muster.config.json": text });
    const { status, error } = await json("check", ".");
    expect(status).toBe(2);
    expect(error.message).toContain("muster.config.json");
    expect(error.message).toContain(cause);
  });
});
