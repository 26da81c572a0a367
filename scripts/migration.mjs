// `check` fails when the schema and the migrations disagree; `new NAME` writes the difference.
// It drives Prisma's WebAssembly schema engine, which needs no download.
import fs from "node:fs";
import path from "node:path";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { ROOT } from "./run.mjs";

const FOLDER = path.join(ROOT, "prisma/migrations");
const SEARCH_TABLES = ["", "_data", "_idx", "_docsize", "_config"].map((end) => `search${end}`);

const migrations = fs
  .readdirSync(FOLDER)
  .filter((name) => /^\d{4}_/.test(name))
  .sort();

// The engine runs only the first statement of a migration, so the shadow database replays them.
class MigratedShadow extends PrismaBetterSqlite3 {
  async connectToShadowDb() {
    const shadow = await super.connectToShadowDb();
    for (const name of migrations) {
      await shadow.executeScript(fs.readFileSync(path.join(FOLDER, name, "migration.sql"), "utf8"));
    }
    return shadow;
  }
}

async function loadEngine(schema) {
  const wasm = new URL("schema_engine_bg.wasm", import.meta.resolve("@prisma/schema-engine-wasm"));
  const imports = { "./schema_engine_bg.js": bindings };
  const { instance } = await WebAssembly.instantiate(fs.readFileSync(wasm), imports);
  bindings.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  const adapter = bindMigrationAwareSqlAdapterFactory(new MigratedShadow({ url: ":memory:" }));
  return bindings.SchemaEngine.new({ datamodels: [["schema.prisma", schema]] }, () => {}, adapter);
}

/** The SQL that would bring the migrations up to the schema, or null when they agree. */
async function missingSql() {
  const schema = fs.readFileSync(path.join(ROOT, "prisma/schema.prisma"), "utf8");
  const engine = await loadEngine(schema);
  const { exitCode, stdout } = await engine.diff({
    from: {
      tag: "migrations",
      baseDir: FOLDER,
      shadowDbInitScript: "",
      lockfile: { path: "migration_lock.toml", content: 'provider = "sqlite"' },
      migrationDirectories: [],
    },
    to: { tag: "schemaDatamodel", files: [{ path: "schema.prisma", content: schema }] },
    script: true,
    exitCode: true,
    filters: { externalTables: SEARCH_TABLES, externalEnums: [] },
  });
  return exitCode === 0 ? null : stdout;
}

const [command, name] = process.argv.slice(2);
const sql = await missingSql();
if (sql === null) {
  console.log("The schema and the migrations agree.");
} else if (command === "new" && name) {
  const folder = path.join(FOLDER, `${String(migrations.length + 1).padStart(4, "0")}_${name}`);
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, "migration.sql"), sql);
  console.log(`Wrote ${path.relative(ROOT, folder)}.`);
} else {
  console.error(`The migrations lack this. Run "npm run migration new NAME".\n\n${sql}`);
  process.exitCode = 1;
}
