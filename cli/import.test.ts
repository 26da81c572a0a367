import fs from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { agentFile, BROKEN_AGENT, project } from "@/test/cli";
import { corpus, corpusFiles } from "@/test/corpus";

const FREIGHT = agentFile("freight");
const namesOf = (designs: { name: string }[]) => designs.map(({ name }) => name).sort();

describe("muster import", () => {
  it("creates, leaves alone and updates", async () => {
    const { json, write } = project({ "in/freight.md": FREIGHT });
    const counts = { status: 0, created: 0, updated: 0, unchanged: 0, errors: [] };
    expect(await json("import", "in")).toMatchObject({ ...counts, created: 1 });
    expect(await json("import", "in")).toMatchObject({ ...counts, unchanged: 1 });
    write({ "in/freight.md": `${FREIGHT}Round half to even.\n` });
    expect(await json("import", "in")).toMatchObject({ ...counts, updated: 1 });
  });

  it("says which of a skill's files it leaves behind, and so does the export", async () => {
    const { json } = project({
      "in/freight/SKILL.md": `${agentFile("freight", [])}Run scripts/sum.py.\n`,
      "in/freight/scripts/sum.py": "",
    });
    expect((await json("import", "in")).notes).toEqual([
      { name: "freight", message: expect.stringContaining("`scripts/`") },
    ]);
    expect((await json("export", "--draft", "--to", "skill", "--out", "out")).losses).toMatchObject(
      [{ field: "files", message: expect.stringContaining("`scripts/sum.py`") }],
    );
  });

  it("keeps two files that share a name, and says so", async () => {
    const { json } = project({ "a/freight.md": FREIGHT, "b/freight.md": `${FREIGHT}Be brief.\n` });
    expect(await json("import", "a", "b")).toMatchObject({
      created: 2,
      notes: [{ name: "freight-2", message: expect.stringContaining("Both are kept") }],
    });
  });

  it("names a bad file in a zip, and imports the rest", async () => {
    const zip = zipSync({ "freight.md": strToU8(FREIGHT), "broken.md": strToU8(BROKEN_AGENT) });
    expect(await project({ "all.zip": zip }).json("import", "all.zip")).toMatchObject({
      status: 1,
      created: 1,
      errors: [{ path: "all.zip/broken.md", line: 1 }],
    });
  });

  it("exits 2 when nothing is readable", async () => {
    const result = await project().json("import", "gone");
    expect(result).toMatchObject({ status: 2, created: 0, errors: [{ path: "gone" }] });
  });

  it("makes adopted agents live", async () => {
    const { json, run } = project({ "freight.md": FREIGHT });
    await run("import", "freight.md", "--adopt");
    expect((await json("list")).designs).toMatchObject([{ name: "freight", live: 1 }]);
    expect((await run("list")).stdout).toContain("adopted, untested");
  });

  it("loses nothing when several processes write to one new studio at once", async () => {
    const names = ["a", "b", "c", "d", "e", "f"];
    const { json, alone } = project(
      Object.fromEntries(names.map((n) => [`${n}.md`, agentFile(n)])),
    );
    const runs = await Promise.all(names.map((name) => alone.json("import", `${name}.md`)));
    expect(runs).toMatchObject(names.map(() => ({ status: 0, created: 1 })));
    expect(namesOf((await json("list")).designs)).toEqual(names);
  });

  it("makes one design of a file that several processes import at once", async () => {
    const { json, alone } = project({ "freight.md": FREIGHT });
    const runs = await Promise.all([1, 2, 3, 4].map(() => alone.json("import", "freight.md")));
    expect(runs.map(({ status }) => status)).toEqual([0, 0, 0, 0]);
    expect(namesOf((await json("list")).designs)).toEqual(["freight"]);
  });
});

describe("muster list", () => {
  it("lists every design, and searches them", async () => {
    const many = Array.from({ length: 120 }, (_, n) => [`a${n}.md`, agentFile(`a${n}`)]);
    const { prepare, json } = project({ ...Object.fromEntries(many), "freight.md": FREIGHT });
    await prepare("import", ".");
    expect((await json("list")).designs).toHaveLength(121);
    expect((await json("list", "--query", "freight")).designs).toMatchObject([
      { name: "freight", kind: "agent", stage: "draft", live: null },
    ]);
  });

  it("takes --data over MUSTER_DATA, before the command or after it", async () => {
    const { json, run } = project({ "freight.md": FREIGHT });
    await run("--data", "other", "import", "freight.md");
    expect(await json("list")).toMatchObject({ status: 0, designs: [] });
    expect((await json("list", "--data", "other")).designs).toHaveLength(1);
  });

  it("refuses a studio that a newer Muster has opened", async () => {
    const { json, at } = project();
    await json("list", "--data", "studio");
    new Database(at("studio/muster.db"))
      .exec("INSERT INTO _migrations VALUES ('9999_future', '')")
      .close();
    const { status, error } = await json("list", "--data", "studio");
    expect([status, error.message]).toEqual([2, expect.stringContaining("newer Muster")]);
  });
});

describe.skipIf(!corpus)("the corpus", () => {
  it("imports once, and exports as the same bytes", async () => {
    const { json, at } = project();
    const folder = path.join(corpus ?? "", "claude");
    expect(await json("import", folder)).toMatchObject({ status: 0, created: 86 });
    expect(await json("import", folder)).toMatchObject({ created: 0, updated: 0, unchanged: 86 });

    const { status, written } = await json("export", "--draft", "--to", "claude", "--out", "out");
    const exported = written.map((file: string) => fs.readFileSync(at(file), "latin1"));
    const sources = corpusFiles("claude").map(({ bytes }) => Buffer.from(bytes).toString("latin1"));
    expect(status).toBe(0);
    expect(exported.sort()).toEqual(sources.sort());
  });
});
