import { describe, expect, it } from "vitest";
import { version } from "@/package.json";
import { agentFile, finished, project } from "@/test/cli";

const LONG = `${agentFile("freight")}${"Check the next line too.\n".repeat(60_000)}`;

describe("muster", () => {
  it("prints its version and its commands", async () => {
    const { run } = project().alone;
    expect(await run("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
    expect(await run("--help")).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/convert/),
    });
  });

  it.each([
    [[], "No command"],
    [["chek", "."], "check"],
    [["check"], "paths"],
    [["check", ".", "--loud"], "--loud"],
    [["convert", ".", "--out", "out"], "--to"],
    [["convert", ".", "--to", "emacs", "--out", "out"], "opencode"],
    [["convert", ".", "--to", "claude", "--out", ""], "empty"],
  ])("exits 2 on the wrong usage %j, in words and in JSON", async (args, cause) => {
    const { run, json } = project().alone;
    const plain = await run(...args);
    expect(plain).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
    const { status, error } = await json(...args);
    expect([status, error.message]).toEqual([2, expect.stringContaining(cause)]);
  });

  it("takes --json before the command too", async () => {
    const { stdout } = await project({ "a.md": agentFile("a") }).run("--json", "inspect", ".");
    expect(JSON.parse(stdout).agents).toHaveLength(1);
  });

  it("sends all of a large document down a pipe", async () => {
    const { agents } = await project({ "a.md": LONG }).alone.json("inspect", ".");
    expect(agents[0].prompt.length).toBeGreaterThan(1_400_000);
  });

  it("ends quietly when the pipe is closed", async () => {
    const child = project({ "a.md": LONG }).start(["inspect", ".", "--json"]);
    child.stdout.once("data", () => child.stdout.destroy());
    expect(await finished(child)).toMatchObject({ status: 0, stderr: "" });
  });

  it("lets no control character from a file or its name reach the terminal", async () => {
    const text = agentFile("x", ['model: "\\e[2J\\x9b\\a"', "tools: Read\u001b[31m"]);
    const { run } = project({ "\u001b[2J.md": text }).alone;
    for (const args of [["inspect"], ["check"], ["inspect", "--json"]]) {
      const { stdout } = await run(...args, ".");
      expect(stdout).toContain("\\u001b[2J.md");
      expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
    }
  });

  it("loads neither the database nor the web server for a file command", async () => {
    const { start, read, at } = project({
      "a.md": agentFile("freight"),
      "register.mjs": `(await import("node:module")).register("./trace.mjs", import.meta.url);`,
      "trace.mjs": `import fs from "node:fs";
        export async function load(url, context, next) {
          const loaded = await next(url, context);
          fs.appendFileSync("loaded.txt", url + String(loaded.source));
          return loaded;
        }`,
    });
    const nodeArgs = ["--import", "./register.mjs"];
    for (const args of [["inspect"], ["check"], ["convert", "--to", "claude", "--out", at("o")]]) {
      expect((await finished(start([...args, "a.md"], { nodeArgs }))).status).toBe(0);
    }
    const loaded = read("loaded.txt");
    expect(loaded).toContain("chunks/check");
    expect(loaded.match(/better-sqlite3|PrismaClient|next\/dist/)?.[0]).toBeUndefined();
  });
});
