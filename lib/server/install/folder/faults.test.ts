import fs from "node:fs";
import path from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import type { ShipRequest } from "@/lib/ship/plan";
import { adopt, applyAt, installing, put, snapshot, textAt, uninstalling } from "@/test/installs";
import { agentText, connect, must, scratchFolder, studioForEachTest } from "@/test/studio";
import { folderTarget } from "@/test/targets";
import { db } from "../../database/client";
import { changeFiles } from "../../disk/change-files";
import { writeFiles } from "../../disk/write-files";
import { readInstallations } from "../read-installations";

studioForEachTest();
afterEach(() => void vi.restoreAllMocks());

const FILE = ".claude/agents/tides.md";
const WRITES = [
  "mkdirSync",
  "openSync",
  "writeFileSync",
  "fchmodSync",
  "fsyncSync",
  "renameSync",
  "accessSync",
] as const;

/** Calls `act` before the nth operation that a write is made of, and says whether there was one. */
function atOperation(n: number, act: (syscall: string) => void): () => boolean {
  let count = 0;
  for (const name of WRITES) {
    const real: (...values: never[]) => unknown = fs[name];
    vi.spyOn(fs, name).mockImplementation(((...values: never[]) => {
      const isRead = name === "openSync" && values[1] !== "wx";
      if (!isRead && ++count === n) act(name);
      return real(...values);
    }) as never);
  }
  return () => {
    vi.restoreAllMocks();
    return count >= n;
  };
}

function failWith(code: string): (syscall: string) => never {
  return (syscall) => {
    throw Object.assign(new Error(code), { code, syscall });
  };
}

/** A project with a file in the way and a catalog, so that an install does a little of everything. */
async function project() {
  const target = await folderTarget(["claude", "opencode", "legion"]);
  put(target.address, { [FILE]: "Mine", "skills/agent-registry/CATALOG.md": "# Ours\n" });
  fs.chmodSync(path.join(target.address, FILE), 0o600);
  return { target, root: target.address };
}

// The errors are injected, since a folder's mode does not bind root.
it.each([
  ["ENOSPC", "The disk is full."],
  ["EACCES", "Permission is denied."],
  ["EROFS", "The disk is read-only."],
])(
  "leaves the target as it was, whichever operation of an install or uninstall meets %s",
  async (code, cause) => {
    await adopt({ "tides.md": agentText("tides") });
    const { target, root } = await project();
    const untouched = snapshot(root);
    async function failEach(request: ShipRequest): Promise<number> {
      const before = [snapshot(root), await readInstallations(db(), {})];
      for (let n = 1, failures = 0; ; n++) {
        const restore = atOperation(n, failWith(code));
        const outcome = await applyAt(target, request, "replace_file");
        const wasReached = restore();
        if (outcome.ok && !wasReached) return failures;
        if (outcome.ok) throw new Error(`Operation ${n} failed unnoticed.`);
        failures++;
        expect(outcome.error.message).toContain(cause);
        expect([snapshot(root), await readInstallations(db(), {})]).toEqual(before);
      }
    }
    expect(await failEach(installing("tides"))).toBeGreaterThan(15);
    expect(await failEach(uninstalling("tides"))).toBeGreaterThan(10);
    expect(snapshot(root)).toEqual(untouched);
  },
);

it("undoes its writes when they do not read back, or cannot be recorded", async () => {
  await adopt({ "tides.md": agentText("tides") });
  const { target, root } = await project();
  const before = snapshot(root);
  vi.spyOn(fs, "writeFileSync").mockImplementation(() => {});
  expect(await applyAt(target, installing("tides"), "replace_file")).toMatchObject({
    error: { message: `${FILE} does not read back as it was written.` },
  });
  vi.restoreAllMocks();
  expect(snapshot(root)).toEqual(before);

  connect().exec(
    "CREATE TRIGGER stop BEFORE INSERT ON Installation BEGIN SELECT RAISE(ABORT, 'No'); END",
  );
  await expect(applyAt(target, installing("tides"), "replace_file")).rejects.toThrow();
  expect(snapshot(root)).toEqual(before);
});

it("completes an install that was killed at any point, and can still take it all back", async () => {
  await adopt({ "tides.md": agentText("tides") });
  const database = connect();
  for (let n = 1; ; n++) {
    const { target, root } = await project();
    const untouched = snapshot(root);
    const saved = scratchFolder();
    let originals: unknown;
    const restore = atOperation(n, () => {
      originals = database
        .prepare("SELECT originals FROM Target WHERE id = ?")
        .pluck()
        .get(target.id);
      fs.cpSync(root, saved, { recursive: true });
    });
    must(await applyAt(target, installing("tides"), "replace_file"));
    if (!restore()) return expect(n).toBeGreaterThan(15);
    const whole = snapshot(root);

    // Back to that moment, with its temporary files those of a run that has ended.
    fs.rmSync(root, { recursive: true });
    fs.cpSync(saved, root, { recursive: true });
    for (const file of Object.keys(snapshot(root)).filter((name) => name.endsWith(".tmp"))) {
      const ended = file.replace(/(muster-\d+)-\w+/, "$1-ended");
      fs.renameSync(path.join(root, file), path.join(root, ended));
    }
    database.prepare("DELETE FROM Installation WHERE targetId = ?").run(target.id);
    database.prepare("UPDATE Target SET originals = ? WHERE id = ?").run(originals, target.id);

    const consents = textAt(root, FILE) === "Mine" ? (["replace_file"] as const) : [];
    must(await applyAt(target, installing("tides"), ...consents));
    expect(snapshot(root)).toEqual(whole);
    must(await applyAt(target, uninstalling("tides")));
    expect(snapshot(root)).toEqual(untouched);
  }
});

describe("staying inside", () => {
  const bytes = new TextEncoder().encode("New");

  it.each([
    [".claude", ""],
    [".claude/agents", "agents"],
    [".claude/agents", "nowhere"],
    [FILE, "agents/tides.md"],
    [FILE, "nowhere.md"],
  ])("writes nothing through %s as a link to /elsewhere/%s", async (link, to) => {
    await adopt({ "tides.md": agentText("tides") });
    const target = await folderTarget();
    const outside = scratchFolder();
    put(outside, { "agents/tides.md": "Theirs" });
    const before = snapshot(outside);
    fs.mkdirSync(path.dirname(path.join(target.address, link)), { recursive: true });
    fs.symlinkSync(path.join(outside, to), path.join(target.address, link));

    expect(await applyAt(target, installing("tides"), "replace_file")).toMatchObject({
      error: { message: expect.stringContaining(`${link} is a link`) },
    });
    // As `convert` and `export` write, which replace a link that is the file itself.
    expect(writeFiles(target.address, [{ path: FILE, bytes }], { force: true }).ok).toBe(
      link === FILE,
    );
    expect(snapshot(outside)).toEqual(before);
  });

  it("neither writes through a hard link, nor removes through a link made since", async () => {
    await adopt({ "tides.md": agentText("tides") });
    const target = await folderTarget(["claude", "gemini"]);
    const [root, outside] = [target.address, scratchFolder()];
    put(outside, { "theirs.md": "Theirs" });
    fs.mkdirSync(path.join(root, ".claude/agents"), { recursive: true });
    fs.linkSync(path.join(outside, "theirs.md"), path.join(root, FILE));
    must(await applyAt(target, installing("tides"), "replace_file"));
    expect(textAt(outside, "theirs.md")).toBe("Theirs");

    fs.renameSync(path.join(root, ".gemini"), path.join(outside, "moved"));
    fs.symlinkSync(path.join(outside, "moved"), path.join(root, ".gemini"));
    const before = snapshot(outside);
    must(await applyAt(target, uninstalling("tides")));
    expect(snapshot(outside)).toEqual(before);
  });

  it("follows a link that stays inside, and no path that leaves or enters git's folder", async () => {
    const outer = scratchFolder();
    const root = path.join(outer, "project");
    put(root, { "shared/keep": "", ".git/config": "" });
    fs.symlinkSync("shared", path.join(root, "agents"));
    fs.symlinkSync(".git", path.join(root, "sly"));
    const before = snapshot(outer);
    const paths = ["../a", "a/../../a", path.join(outer, "a"), "..\\a", ".GIT/a", "sly/a", ""];
    for (const file of paths) {
      expect((await changeFiles(root, [{ path: file, bytes }])).ok, file).toBe(false);
    }
    expect(snapshot(outer)).toEqual(before);
    must(await changeFiles(root, [{ path: "agents/a.md", bytes }]));
    expect(textAt(root, "shared/a.md")).toBe("New");
  });
});
