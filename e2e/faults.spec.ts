import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { test as plain } from "@playwright/test";
import Database from "better-sqlite3";
import { faultsIn } from "@/test/faults/inspect-studio";
import { killRun, studioForTraffic, underTraffic } from "@/test/faults/kill-run";
import { Traffic } from "@/test/faults/traffic";
import { runMuster, serveStudio } from "@/test/running-studio";
import { expectSound } from "./soundness";
import { agentFile, button, download, expect, open, reload, test } from "./studio";

plain("a server that is killed while it writes loses nothing that it acknowledged", async () => {
  const { acknowledged, faults } = await killRun(plain.info().outputPath(), 3);
  expect(faults).toEqual([]);
  for (const writes of Object.values(acknowledged)) expect(writes.length).toBeGreaterThanOrEqual(3);
});

plain(
  "a backup under load restores to a whole studio, with every write made before it",
  async () => {
    const scratch = plain.info().outputPath();
    const [file, restored] = [path.join(scratch, "backup.db"), path.join(scratch, "restored")];
    const data = await studioForTraffic(scratch);
    const traffic = new Traffic();
    const before = await underTraffic(data, traffic, async () => {
      // A backup may be over before the next save is, and then shows nothing.
      for (;;) {
        const soFar = structuredClone(traffic.acknowledged);
        await runMuster("backup", file, "--data", data);
        if (traffic.acknowledged.saves.length > soFar.saves.length) return soFar;
      }
    });
    await runMuster("restore", file, "--data", restored);

    expect(faultsIn(restored, before)).toEqual([]);
    const neverMade = { ...before, saves: [{ slug: "tides", line: "Never saved." }] };
    expect(faultsIn(restored, neverMade)).toEqual([expect.stringContaining("Lost a save")]);
  },
);

test("a backup from Settings brings the studio back, under its running server", async ({
  page,
  studio,
}) => {
  await studio.seed({ "freight.md": agentFile("freight") });
  await open(page, "/settings/backup");
  await expectSound(page);
  const { name, bytes } = await download(page, "Download a backup");
  expect(name).toMatch(/^muster-\d{4}-\d\d-\d\d\.db$/);
  const file = test.info().outputPath(name);
  fs.writeFileSync(file, bytes);

  await studio.seed({ "customs.md": agentFile("customs") });
  await open(page, "/agents");
  await expect(page.getByRole("link", { name: "customs" })).toBeVisible();
  expect(await studio.cli("restore", file)).toMatchObject({ designs: 1 });
  await reload(page);
  await expect(page.getByRole("link", { name: "freight" })).toBeVisible();
  await expect(page.getByRole("link", { name: "customs" })).toBeHidden();
});

plain("a page names a damaged database, and what to do", async ({ page }) => {
  const data = await studioForTraffic(plain.info().outputPath());
  const file = path.join(data, "muster.db");
  const database = new Database(file);
  const pages = database
    .prepare("SELECT rootpage FROM sqlite_schema WHERE tbl_name = 'Draft'")
    .pluck()
    .all();
  database.close();
  const bytes = fs.readFileSync(file);
  for (const number of pages) bytes.fill(7, (number - 1) * 4096, number * 4096);
  fs.writeFileSync(file, bytes);

  const server = await serveStudio(data);
  try {
    await page.goto(`${server.url}/agents`);
    await expect(page.getByText("is damaged or is not a database")).toContainText("muster restore");
    await expect(button(page, "Try again")).toBeVisible();
    await expectSound(page);
  } finally {
    await server.stop();
  }
  expect(fs.readFileSync(file).equals(bytes)).toBe(true);
});

test("someone who leaves in mid-request is not logged as a fault", async ({ studio, request }) => {
  await studio.seed({ "ocean.md": agentFile("ocean") });
  for (const [method, address] of [
    ["POST", "/agents"],
    ["PUT", "/api/designs/ocean/draft"],
  ]) {
    const headers = { origin: studio.url, "content-length": 100, expect: "100-continue" };
    const sent = http.request(studio.url + address, { method, headers }).on("error", () => {});
    await once(sent, "continue");
    sent.write("{");
    await request.get("/agents");
    sent.destroy();
  }
  await expect(await request.get("/agents/ocean")).toBeOK();
  expect(studio.log()).toBe("");
});
