import fs from "node:fs";
import { describe, expect, it } from "vitest";
import { FORMAT_IDS } from "@/lib/formats/format-id";
import { agentFile, BROKEN_AGENT, project } from "@/test/cli";

const FREIGHT = agentFile("freight");
const to = (format: string) => ["convert", "in", "--to", format, "--out", "out"];

describe("muster convert", () => {
  it("writes where the host looks, and reports losses by their source", async () => {
    const { json } = project({ "in/freight.md": agentFile("freight", ["tools: Read", "desk: 4"]) });
    const { status, written, losses, errors } = await json(...to("opencode"));
    expect({ status, errors }).toEqual({ status: 0, errors: [] });
    expect(written).toEqual(["out/.opencode/agents/freight.md"]);
    expect(losses).toContainEqual(
      expect.objectContaining({ path: "in/freight.md", field: "desk", widens: false }),
    );
  });

  it.each(FORMAT_IDS)("writes %s files that it reads back", async (format) => {
    const { json } = project({ "in/freight.md": FREIGHT });
    expect((await json(...to(format), "--allow-wider")).status).toBe(0);
    const { status, agents } = await json("inspect", "out");
    expect([status, agents]).toMatchObject([0, [{ name: "freight" }]]);
  });

  it("keeps the bytes and the file name in the file's own format", async () => {
    const bytes = Buffer.from(`\ufeff${FREIGHT.replaceAll("\n", "\r\n")}`, "utf16le");
    const { run, at } = project({ "in/Old Name.md": bytes });
    await run(...to("claude"));
    expect(fs.readFileSync(at("out/.claude/agents/Old Name.md"))).toEqual(bytes);
  });

  it("reports the files beside a skill as a loss", async () => {
    const { json } = project({
      "in/freight/SKILL.md": agentFile("freight", []),
      "in/freight/rates.csv": "",
      "in/parking/SKILL.md": agentFile("parking", []),
    });
    expect((await json(...to("skill"))).losses).toMatchObject([
      {
        path: "in/freight/SKILL.md",
        field: "files",
        message: expect.stringContaining("rates.csv"),
      },
    ]);
  });

  it("prints a loss that many files share once, and lists each in JSON", async () => {
    const files = [..."abcde"].map((name) => [`in/${name}.md`, agentFile(name, ["desk: 4"])]);
    const { run, json } = project(Object.fromEntries(files));
    const { stdout } = await run(...to("gemini"));
    expect(stdout.match(/.*`desk`/g)).toEqual([expect.stringContaining("in/a.md and 4 more")]);
    expect((await json(...to("gemini"))).losses).toHaveLength(5);
  });

  it("refuses to widen an agent's access until that is allowed", async () => {
    const { json, at } = project({ "in/freight.md": FREIGHT });
    const refused = await json(...to("codex"));
    expect(refused).toMatchObject({ status: 1, written: [], errors: [{ path: "in/freight.md" }] });
    expect(refused.errors[0].message).toContain("--allow-wider");
    expect(refused.losses).toContainEqual(expect.objectContaining({ widens: true }));
    expect(fs.existsSync(at("out"))).toBe(false);

    const allowed = await json(...to("codex"), "--allow-wider");
    expect(allowed).toMatchObject({ status: 0, written: ["out/.codex/agents/freight.toml"] });
  });

  it("replaces other bytes only with --force", async () => {
    const target = "out/.claude/agents/freight.md";
    const { json, read } = project({ "in/freight.md": FREIGHT, [target]: "mine" });
    const refused = await json(...to("claude"));
    expect(refused).toMatchObject({ status: 1, written: [], errors: [{ path: "in/freight.md" }] });
    expect(refused.errors[0].message).toContain("--force");
    expect(read(target)).toBe("mine");

    expect(await json(...to("claude"), "--force")).toMatchObject({ status: 0, written: [target] });
    expect(read(target)).toBe(FREIGHT);
    expect(await json(...to("claude"))).toMatchObject({ status: 0, unchanged: [target] });
  });

  it("replaces a link that is in the way, and not the file behind it", async () => {
    const { run, read, at } = project({ "in/freight.md": FREIGHT, "notes.txt": "mine" });
    fs.mkdirSync(at("out/.claude/agents"), { recursive: true });
    fs.symlinkSync(at("notes.txt"), at("out/.claude/agents/freight.md"));
    await run(...to("claude"), "--force");
    expect([read("notes.txt"), read("out/.claude/agents/freight.md")]).toEqual(["mine", FREIGHT]);
  });

  it("converts the rest when one file is broken, and keeps two that share a name", async () => {
    const { json } = project({
      "in/a/freight.md": FREIGHT,
      "in/b/freight.md": FREIGHT,
      "in/broken.md": BROKEN_AGENT,
    });
    const { status, written, errors } = await json(...to("opencode"));
    expect([status, new Set(written).size]).toEqual([1, 2]);
    expect(errors).toMatchObject([{ path: "in/broken.md", line: 1 }]);
  });

  it("says so when the output folder is a file", async () => {
    const { json } = project({ "in/freight.md": FREIGHT, out: "a file" });
    const { status, errors } = await json(...to("claude"));
    expect([status, errors[0].message]).toEqual([1, expect.stringContaining("a folder is needed")]);
  });

  it("exits 2 when nothing is readable", async () => {
    expect(await project().json(...to("claude"))).toMatchObject({ status: 2, written: [] });
  });
});

describe("a format's index", () => {
  const CATALOG = "out/skills/agent-registry/CATALOG.md";
  const OLDER = "out/skills/agent-registry/SKILL.md";

  it("grows without --force, and lists no agent twice", async () => {
    const { json, write, read } = project({ "in/freight.md": FREIGHT });
    expect((await json(...to("legion"))).written).toContain(CATALOG);
    write({ "in/parking.md": agentFile("parking") });
    expect((await json(...to("legion"))).status).toBe(0);
    const rows = read(CATALOG).split("\n");
    expect(rows.filter((row) => row.includes("freight"))).toHaveLength(1);
    expect(rows.filter((row) => row.includes("parking"))).toHaveLength(1);
  });

  it("is updated where an older install keeps it", async () => {
    const { run, read, at } = project({ "in/freight.md": FREIGHT, [OLDER]: "# Ours\n" });
    await run(...to("legion"));
    expect(read(OLDER)).toMatch(/^# Ours\n.*freight/s);
    expect(fs.existsSync(at(CATALOG))).toBe(false);
  });

  it("leaves out an agent whose file was refused", async () => {
    const { json, write, read, at } = project({ "in/freight.md": FREIGHT });
    const [file] = (await json(...to("legion"))).written;
    fs.rmSync(at(CATALOG));
    write({ [file]: "mine", "in/parking.md": agentFile("parking") });
    await json(...to("legion"));
    expect(read(CATALOG)).not.toContain("freight");
  });

  it("lists a renamed agent under its new name", async () => {
    const { run, read } = project({ "in/a/freight.md": FREIGHT, "in/b/freight.md": FREIGHT });
    await run(...to("guild"));
    const ids = read("out/.guild/agents/registry.yaml").match(/id: .*/g);
    expect(ids).toEqual(["id: freight", "id: freight-2"]);
  });

  it("is left alone when a person wrote it", async () => {
    const registry = "out/.guild/agents/registry.yaml";
    const { json, read } = project({ "in/freight.md": FREIGHT, [registry]: "ours: true\n" });
    const { status, notes } = await json(...to("guild"));
    expect([status, read(registry)]).toEqual([0, "ours: true\n"]);
    expect(notes).toEqual([
      expect.stringContaining(registry),
      expect.stringContaining("definition_source: project"),
    ]);
  });

  it("is not changed through a link that leaves the project", async () => {
    const { json, read, at } = project({ "in/freight.md": FREIGHT, "notes.md": "mine\n" });
    fs.mkdirSync(at("out/skills/agent-registry"), { recursive: true });
    fs.symlinkSync(at("notes.md"), at(CATALOG));
    expect(await json(...to("legion"))).toMatchObject({ status: 1, errors: [{ path: CATALOG }] });
    expect(read("notes.md")).toBe("mine\n");
  });
});
