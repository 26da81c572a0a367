import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { addAgents, connect, scratchFolder, studioForEachTest } from "@/test/studio";
import { checkpoint } from "./checkpoint";
import { databaseFile } from "./location";

studioForEachTest();

function slugsInACopy() {
  const copy = path.join(scratchFolder(), "muster.db");
  fs.copyFileSync(databaseFile(), copy);
  return connect(copy).prepare("SELECT slug FROM Design").pluck().all();
}

it("makes the database's own file whole", async () => {
  await addAgents("tides");
  expect(slugsInACopy()).toEqual([]);
  await checkpoint();
  expect(slugsInACopy()).toEqual(["tides"]);
});
