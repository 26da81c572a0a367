import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { fail } from "@/lib/result";
import { changeFiles } from "./change-files";

describe.skipIf(process.platform === "win32")("a file that has its bytes already", () => {
  const script = { path: "run.sh", bytes: Buffer.from("echo hello\n") };
  let root: string;
  const stats = (): fs.Stats => fs.statSync(path.join(root, script.path));

  beforeEach(async () => {
    root = fs.mkdtempSync(path.join(os.tmpdir(), "muster-modes-"));
    await changeFiles(root, [{ ...script, mode: 0o644 }]);
  });
  afterEach(() => fs.rmSync(root, { recursive: true }));

  it("takes a new mode", async () => {
    await changeFiles(root, [{ ...script, mode: 0o755 }]);
    expect(stats().mode & 0o777).toBe(0o755);
    expect(fs.readdirSync(root)).toEqual(["run.sh"]);
  });

  it("gets its old mode back when the change is undone", async () => {
    const finish = async () => fail("conflict", "It could not be recorded.", "Try again.");
    expect((await changeFiles(root, [{ ...script, mode: 0o755 }], finish)).ok).toBe(false);
    expect(stats().mode & 0o777).toBe(0o644);
  });

  it.each([0o644, undefined])("is not touched when the mode asked for is %s", async (mode) => {
    const { ino } = stats();
    await changeFiles(root, [{ ...script, mode }]);
    expect(stats().ino).toBe(ino);
  });
});
