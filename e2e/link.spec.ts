import fs from "node:fs";
import path from "node:path";
import { expectSound } from "./soundness";
import { agentFile, button, expect, field, open, saved, test } from "./studio";

const FILE = "plugins/ports/agents/freight.md";

test("a linked file that is edited on disk and in the studio ends with both edits in both places", async ({
  page,
  studio,
}) => {
  const root = studio.write({ [FILE]: agentFile("freight") });
  const onDisk = () => fs.readFileSync(path.join(root, FILE), "utf8");
  const editOnDisk = (from, to) => studio.write({ [FILE]: onDisk().replace(from, to) });
  async function describeInStudio(description) {
    await open(page, "/agents/freight");
    await field(page, "Description").fill(description);
    await expect.poll(() => studio.draftText("freight")).toContain(description);
    await saved(page);
  }
  const dialog = page.getByRole("dialog");
  const row = page.getByRole("listitem", { name: FILE });
  async function writeAsPlanned() {
    await button(dialog, "Write").click();
    await expect(dialog.getByText("it matches the plan")).toBeVisible();
    await button(dialog, "Done").click();
    await expect(row).toContainText("in step");
  }

  await studio.prepare("target", "add", root, "--name", "ports");
  await open(page, "/targets/ports");
  await button(page, "Link this folder").click();
  await button(dialog, "Link").click();
  await expect(page.getByText("Imported 1 design.")).toBeVisible();
  await expect(row).toContainText("in step");

  await describeInStudio("Audits sea freight invoices. Use when a bill looks too high.");
  await open(page, "/targets");
  await page.getByRole("link", { name: /^ports.*1 file drifted/ }).click();
  await expect(row).toContainText("changed in the studio");
  editOnDisk("rate card", "signed contract");
  await page.evaluate(() => window.dispatchEvent(new Event("focus")));
  await expect(row).toContainText("changed in both");
  await button(row, "Compare").click();
  await expect(row.getByRole("region", { name: "On disk" })).toContainText("signed contract");
  await expect(row.getByRole("region", { name: "In the studio" })).toContainText("sea freight");
  await expectSound(page);

  await button(page, "Bring in step").click();
  await writeAsPlanned();
  expect(onDisk()).toMatch(/sea freight.*signed contract/s);
  expect(await studio.draftText("freight")).toBe(onDisk());

  await test.step("a clash holds the write back until someone chooses", async () => {
    await describeInStudio("Audits air freight invoices. Use when a bill looks too high.");
    editOnDisk("sea freight", "rail freight");
    await open(page, "/agents/freight/ship");
    await button(page, "Bring in step").click();
    await expect(row).toContainText("Its draft has a conflict to settle.");
    await expect(button(page, "Bring in step")).toBeHidden();
    await expectSound(page);
    expect(onDisk()).toContain("rail freight");

    await row.getByRole("link", { name: "Settle" }).click();
    await button(page, "Compare and choose").click();
    await expect(dialog).toContainText("rail freight");
    await button(dialog, "Keep the first").click();
    await expect(dialog).toBeHidden();
    await open(page, "/targets/ports");
    await button(page, "Bring in step").click();
    await writeAsPlanned();
    expect(onDisk()).toMatch(/air freight.*signed contract/s);
  });
});
