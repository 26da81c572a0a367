import type Database from "better-sqlite3";

interface SchemaRow {
  type: string;
  name: string;
  sql: string;
}

/** Made by SQLite, with the table that they serve. */
const IMPLIED = /^(sqlite_sequence|search_.*)$/;

/** The tables that hold rows. The search index is its `search_…` tables. */
export function tablesOf(database: Database.Database): string[] {
  const query = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'search'";
  return database.prepare<[], string>(query).pluck().all();
}

/** A whole database as SQL. It loads in unsafe mode, which lets it write the search index. */
export function dump(database: Database.Database): string {
  const schema = database
    .prepare<[], SchemaRow>("SELECT type, name, sql FROM sqlite_schema WHERE sql IS NOT NULL")
    .all();
  const made = schema.filter(({ name }) => !IMPLIED.test(name));
  const statements = (isTable: boolean): string[] =>
    made.filter(({ type }) => (type === "table") === isTable).map(({ sql }) => `${sql};`);
  const tables = tablesOf(database);
  const implied = tables.filter((table) => IMPLIED.test(table));
  return [
    "PRAGMA foreign_keys=OFF;",
    "BEGIN;",
    ...statements(true),
    ...tables.filter((table) => !IMPLIED.test(table)).flatMap((table) => inserts(database, table)),
    ...implied.flatMap((table) => [`DELETE FROM "${table}";`, ...inserts(database, table)]),
    ...statements(false),
    "COMMIT;\n",
  ].join("\n");
}

function inserts(database: Database.Database, table: string): string[] {
  const columns = database.prepare<[string], string>("SELECT name FROM pragma_table_info(?)");
  const values = columns
    .pluck()
    .all(table)
    .map((column) => `quote("${column}")`);
  const rows = database.prepare<[], string[]>(`SELECT ${values} FROM "${table}"`).raw();
  return rows.all().map((row) => `INSERT INTO "${table}" VALUES (${row.join(", ")});`);
}
