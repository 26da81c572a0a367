// `npm run release:freeze` writes this version's folder: a studio as SQL, and its designs as files.
import fs from "node:fs";
import path from "node:path";
import { expect, it, vi } from "vitest";
import { writeExport } from "@/lib/server/disk/write-export";
import { exportDesigns } from "@/lib/server/export/export-designs";
import manifest from "../../package.json";
import { teamForEachTest } from "../accounts";
import { homeWith } from "../skills-home";
import { connect, must, owner, scratchFolder } from "../studio";
import { dump, tablesOf } from "./dump";
import { fillStudio } from "./fill-studio";
import { RELEASES, readHoldings, SEALING_KEY } from "./release";

/** better-auth expects it, and nothing that Muster uses writes to it. */
const NEVER_FILLED = ["Verification"];

teamForEachTest();

it("writes a studio with something in every table", async () => {
  const folder = path.join(RELEASES, manifest.version);
  expect(fs.existsSync(folder), `${folder} is frozen already.`).toBe(false);
  vi.stubEnv("MUSTER_SEALING_KEY", SEALING_KEY);
  const places = { "/home/crew": homeWith({}), "/srv/harbour": fs.realpathSync(scratchFolder()) };
  const keys = await fillStudio(places["/srv/harbour"]);

  const database = connect();
  const isEmpty = (table: string) => !database.prepare(`SELECT 1 FROM "${table}"`).get();
  expect(tablesOf(database).filter(isEmpty)).toEqual(NEVER_FILLED);
  let sql = dump(database);
  for (const [shown, real] of Object.entries(places)) sql = sql.replaceAll(real, shown);

  const { items } = must(await exportDesigns(owner, { edition: "draft", to: "muster" }));
  const root = path.join(folder, "files");
  expect(writeExport(items, { to: "muster", root, force: false }).errors).toEqual([]);
  fs.writeFileSync(path.join(folder, "studio.sql"), sql);
  const facts = { madeAt: new Date(), keys, holdings: await readHoldings() };
  fs.writeFileSync(path.join(folder, "facts.json"), `${JSON.stringify(facts, null, 2)}\n`);
});
