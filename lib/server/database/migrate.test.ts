import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { connect, must, scratchFolder } from "@/test/studio";
import { openStudio } from "./open-studio";

const FIRST = `
  CREATE TABLE Ship (id INTEGER PRIMARY KEY);
  CREATE TABLE Crew (name TEXT, shipId INTEGER REFERENCES Ship (id) ON DELETE CASCADE);
  INSERT INTO Ship VALUES (1);
  INSERT INTO Crew VALUES ('pilot', 1);`;

// The way that Prisma adds a column with a default.
const REBUILD = `
  PRAGMA foreign_keys=OFF;
  CREATE TABLE new_Ship (id INTEGER PRIMARY KEY, flag TEXT NOT NULL DEFAULT 'none');
  INSERT INTO new_Ship (id) SELECT id FROM Ship;
  DROP TABLE Ship;
  ALTER TABLE new_Ship RENAME TO Ship;`;

/** Opens the studio with a build that has these migrations. */
function open(data: string, ...migrations: string[]) {
  const build = scratchFolder();
  for (const [index, sql] of migrations.entries()) {
    const folder = path.join(build, `000${index + 1}_step`);
    fs.mkdirSync(folder);
    fs.writeFileSync(path.join(folder, "migration.sql"), sql);
  }
  return openStudio(data, build);
}

function crewIn(...file: string[]): unknown[] {
  return connect(path.join(...file))
    .prepare("SELECT * FROM Crew JOIN Ship ON id = shipId")
    .all();
}

const PILOT = { name: "pilot", shipId: 1, id: 1 };

it("backs a studio up before it migrates it, and keeps the rows of a rebuilt table's children", () => {
  const data = scratchFolder();
  must(open(data, FIRST));
  must(open(data, FIRST.replaceAll("\n", "\r\n")));
  expect(fs.readdirSync(data)).toEqual(["muster.db"]);

  must(open(data, FIRST, REBUILD));
  expect(crewIn(data, "muster.db")).toEqual([{ ...PILOT, flag: "none" }]);
  const backups = fs.readdirSync(path.join(data, "backups"));
  expect(backups.map((name) => crewIn(data, "backups", name))).toEqual([[PILOT]]);
});

it("applies no migration when one of them breaks a foreign key", () => {
  const data = scratchFolder();
  must(open(data, FIRST));
  expect(() => open(data, FIRST, REBUILD, "DELETE FROM Ship")).toThrow(
    "0003_step breaks a foreign key",
  );
  expect(crewIn(data, "muster.db")).toEqual([PILOT]);
});

it.each([
  ["newer Muster", [FIRST]],
  ["different migration", [FIRST, "SELECT 1"]],
])("refuses, untouched, a database from a %s", (cause, migrations) => {
  const data = scratchFolder();
  must(open(data, FIRST, REBUILD));
  const bytes = () => fs.readFileSync(path.join(data, "muster.db"), "base64");
  const before = bytes();
  expect(open(data, ...migrations)).toMatchObject({
    error: { message: expect.stringContaining(cause) },
  });
  expect(bytes()).toBe(before);
});

it("names a damaged database and leaves it alone, and names a data folder that is a file", () => {
  const data = scratchFolder();
  const file = path.join(data, "muster.db");
  const text = "This is no database. ".repeat(20);
  fs.writeFileSync(file, text);
  expect(open(data, FIRST)).toMatchObject({
    error: { message: expect.stringContaining("muster.db, is damaged") },
  });
  expect(fs.readFileSync(file, "utf8")).toBe(text);
  expect(open(file, FIRST)).toMatchObject({
    error: { message: expect.stringContaining("cannot be written to") },
  });
});
