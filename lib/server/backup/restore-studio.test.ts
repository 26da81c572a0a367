import fs from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, it } from "vitest";
import {
  addAgents,
  auditTrail,
  connect,
  draftOf,
  edit,
  MIGRATIONS,
  must,
  owner,
  release,
  scratchFolder,
  studioForEachTest,
} from "@/test/studio";
import { closeDatabase, db } from "../database/client";
import { backupsFolder, databaseFile } from "../database/location";
import { backUpStudio } from "./back-up-studio";
import { downloadBackup } from "./download-backup";
import { restoreStudio } from "./restore-studio";

studioForEachTest();

const here = () => path.dirname(databaseFile());

async function backUp() {
  return must(await backUpStudio(owner, { file: path.join(scratchFolder(), "a/studio.db") })).file;
}

async function restore(file: string, folder = here()) {
  await closeDatabase();
  return restoreStudio(file, folder, MIGRATIONS);
}

/** Every row of every table, but for the log's line about a restore. */
function rowsOf(file: string) {
  const database = connect(file);
  const tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck();
  const rows = tables
    .all()
    .filter((table) => table !== "sqlite_sequence")
    .map((table) => {
      const where = table === "AuditEvent" ? "WHERE action <> 'studio.restored'" : "";
      return [table, database.prepare(`SELECT * FROM "${table}" ${where}`).all()];
    });
  database.close();
  return Object.fromEntries(rows);
}

it("gives the same studio in a new folder, from one private file", async () => {
  await addAgents("tides", "winds");
  await release("tides");
  const before = rowsOf(databaseFile());
  const file = await backUp();
  expect(fs.readdirSync(path.dirname(file))).toEqual(["studio.db"]);
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);

  const restored = must(await restore(file, path.join(scratchFolder(), "new")));
  expect(restored).toEqual({ designs: 2, versions: 1, replaced: null });
  expect(rowsOf(databaseFile())).toEqual(before);
  expect((await auditTrail()).at(-1)).toBe("studio.restored");
  await edit("winds", "UTC", "local time");
  expect(() => connect().exec("UPDATE Version SET note = 'changed'")).toThrow();
});

it("copies one moment of a studio that is being written to all the while", async () => {
  const writer = connect();
  writer.exec(
    "INSERT INTO Setting VALUES ('a', '0'), ('filler', hex(zeroblob(3000000))), ('z', '0')",
  );
  let writes = 0;
  let isCopying = true;
  const write = () => {
    writer.prepare("UPDATE Setting SET value = ? WHERE key IN ('a', 'z')").run(`${++writes}`);
    if (isCopying) setImmediate(write);
  };
  write();
  const file = await backUp();
  isCopying = false;
  await new Promise(setImmediate);

  const values = connect(file).prepare("SELECT value FROM Setting WHERE key IN ('a', 'z')");
  const [a, z] = values.pluck().all();
  expect(a).toBe(z);
  expect(Number(a)).toBeLessThan(writes - 5);
});

it("replaces a studio under a program that has it open, keeps it, and reuses no number", async () => {
  await addAgents("tides");
  const file = await backUp();
  await addAgents("winds");
  const lastEvent = (await db().auditEvent.aggregate({ _max: { id: true } }))._max.id ?? 0;
  const slugs = connect().prepare("SELECT slug FROM Design ORDER BY slug").pluck();

  const { replaced } = must(await restore(file));
  expect(slugs.all()).toEqual(["tides"]);
  const event = await db().auditEvent.findFirstOrThrow({ where: { action: "studio.restored" } });
  expect(event.id).toBe(lastEvent + 1);
  must(await restore(replaced ?? ""));
  expect(slugs.all()).toEqual(["tides", "winds"]);
});

it("waits for a write that is under way, and does not take the wait for success", async () => {
  await addAgents("tides");
  const file = await backUp();
  await addAgents("winds");
  const other = connect().exec("BEGIN IMMEDIATE");
  setTimeout(() => other.exec("COMMIT"), 500);
  must(await restore(file));
  expect(await db().design.count()).toBe(1);
});

it("restores over a damaged database, and keeps its bytes", async () => {
  await addAgents("tides");
  const file = await backUp();
  await closeDatabase();
  fs.writeFileSync(databaseFile(), "Not a database, though long enough to be read as one.");
  const { replaced } = must(await restore(file));
  expect(fs.readFileSync(replaced ?? "", "utf8")).toContain("Not a database");
  expect((await draftOf("tides")).text).toContain("tide tables");
});

it("takes a database that was copied by hand, with what is still in its log", async () => {
  await addAgents("tides");
  const copy = path.join(scratchFolder(), "muster.db");
  for (const suffix of ["", "-wal"]) fs.copyFileSync(databaseFile() + suffix, copy + suffix);
  expect(must(await restore(copy, scratchFolder())).designs).toBe(1);
});

it.each([
  ["missing", fs.rmSync, "There is no such file"],
  ["empty", (file) => fs.truncateSync(file, 0), "holds no studio"],
  ["cut short", (file) => fs.truncateSync(file, 50_000), "is damaged, cut short"],
  ["text", (file) => fs.writeFileSync(file, "Notes ".repeat(99)), "is damaged, cut short"],
  [
    "from a newer Muster",
    (file) => connect(file).exec("INSERT INTO _migrations VALUES ('9999_next', '')"),
    "a newer Muster",
  ],
])("refuses a backup that is %s, and changes nothing", async (_, spoil, message) => {
  const file = await backUp();
  spoil(file);
  await addAgents("tides");
  const before = rowsOf(databaseFile());
  expect(await restore(file)).toMatchObject({
    error: { message: expect.stringContaining(message) },
  });
  expect(rowsOf(databaseFile())).toEqual(before);
  expect(fs.readdirSync(here())).toEqual(["muster.db"]);
});

it("replaces an earlier backup, another file only when forced, and never the studio", async () => {
  const file = await backUp();
  await addAgents("tides");
  expect(must(await backUpStudio(owner, { file })).designs).toBe(1);

  fs.writeFileSync(file, "My notes");
  expect(await backUpStudio(owner, { file })).toMatchObject({ error: { code: "conflict" } });
  expect(fs.readFileSync(file, "utf8")).toBe("My notes");
  must(await backUpStudio(owner, { file, force: true }));
  for (const own of [databaseFile(), `${databaseFile()}-wal`, here()]) {
    const refused = await backUpStudio(owner, { file: own, force: true });
    expect(refused).toMatchObject({ error: { code: "invalid" } });
  }
});

it("does not let a damaged studio replace a good backup", async () => {
  await addAgents("tides");
  const file = await backUp();
  const good = fs.readFileSync(file);
  await closeDatabase();
  const bytes = fs.readFileSync(databaseFile());
  const page = connect(file).prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'Design'");
  const start = (Number(page.pluck().get()) - 1) * 4096;
  fs.writeFileSync(databaseFile(), bytes.fill(7, start, start + 4096));

  const damaged = { error: { message: expect.stringContaining("is damaged") } };
  expect(await backUpStudio(owner, { file })).toMatchObject(damaged);
  expect(fs.readFileSync(file).equals(good)).toBe(true);
  await expect(draftOf("tides")).rejects.toThrow("Run `muster restore`");
});

it("downloads a backup that restores, logs it, and leaves no file behind", async () => {
  await addAgents("tides");
  const { stream, bytes } = must(await downloadBackup(owner, {}));
  expect(fs.readdirSync(backupsFolder())).toEqual([]);
  expect((await auditTrail()).at(-1)).toBe("studio.downloaded");
  const file = path.join(scratchFolder(), "downloaded.db");
  fs.writeFileSync(file, await buffer(stream));
  expect(fs.statSync(file).size).toBe(bytes);
  expect(must(await restore(file, scratchFolder())).designs).toBe(1);
});
