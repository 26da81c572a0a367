import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { fail } from "@/lib/result";
import {
  addAgents,
  agentText,
  connect,
  draftOf,
  edit,
  must,
  owner,
  studioForEachTest,
} from "@/test/studio";
import { checkHealth } from "../health/check-health";
import { buildVersion } from "../version/build-version";
import { db, transaction } from "./client";
import { databaseFile } from "./location";

studioForEachTest();
const slug = "tides";

const OTHER_WRITER = `
  const database = new (require("better-sqlite3"))(process.argv[1], { timeout: 30000 });
  const write = database.transaction((key) => {
    database.prepare("INSERT INTO Setting VALUES (?, '')").run(key);
    console.log("holding the lock");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
  });
  for (let count = 0; count < 30; count++) write.immediate("other " + count);`;

it("uses the write-ahead log, full syncing and foreign keys", async () => {
  const [settings] = await db().$queryRaw<Record<string, unknown>[]>`
    SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys`;
  expect(Object.values(settings ?? {}).map(String)).toEqual(["wal", "2", "1"]);
});

it("keeps a lone write, and hides uncommitted ones, while a transaction rolls back", async () => {
  let meanwhile: Promise<[number, number]> | undefined;
  await transaction(async (tx) => {
    await tx.setting.create({ data: { key: "undone", value: "" } });
    meanwhile = Promise.all([
      db().$executeRaw`INSERT INTO Setting VALUES ('lone', '')`,
      db().setting.count({ where: { key: "undone" } }),
    ]);
    await sleep(50);
    return fail("invalid", "It went wrong.", "Undo it.");
  });
  expect(await meanwhile).toEqual([1, 0]);
  expect(await db().setting.findMany()).toEqual([{ key: "lone", value: "" }]);
});

it("loses no write of its own or of a second process", async () => {
  await addAgents(slug);
  const other = spawn(
    process.execPath,
    ["--input-type=commonjs", "-e", OTHER_WRITER, databaseFile()],
    { cwd: import.meta.dirname },
  );
  const closed = once(other, "close");
  await once(other.stdout, "data");
  for (let count = 1; count <= 15; count++) {
    expect(must(await buildVersion(owner, { slug })).version).toBe(count);
    await db().setting.create({ data: { key: `own ${count}`, value: "" } });
  }
  expect(await closed).toEqual([0, null]);
  expect(await db().setting.count()).toBe(45);
});

it("gives up by name on a lock that is never freed, and works again afterwards", async () => {
  await addAgents(slug);
  const other = connect().exec("BEGIN IMMEDIATE");
  let now = Date.now();
  const clock = vi.spyOn(Date, "now").mockImplementation(() => (now += 4_000));
  onTestFinished(() => clock.mockRestore());
  expect(await buildVersion(owner, { slug })).toMatchObject({
    error: { code: "unavailable", message: expect.stringContaining("locked") },
  });
  clock.mockRestore();
  must(await checkHealth());
  other.exec("ROLLBACK");
  expect(must(await buildVersion(owner, { slug })).version).toBe(1);
});

it("names a full disk, keeps the draft, and saves once there is room", async () => {
  await addAgents(slug);
  const save = () => edit(slug, "UTC", "long ".repeat(20_000));
  await db().$queryRaw`PRAGMA max_page_count = 1`;
  await expect(save()).rejects.toThrow("The disk that holds the studio is full.");
  expect((await draftOf(slug)).text).toBe(agentText(slug));
  await db().$queryRaw`PRAGMA max_page_count = 100000`;
  await save();
  expect((await draftOf(slug)).revision).toBe(2);
});
