import fs from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { expectSound } from "./soundness";
import { agentFile, button, download, expect, field, open, reload, test } from "./studio";

test("makes a marketplace of chosen agents, as a zip and then in a folder", async ({
  page,
  studio,
}, testInfo) => {
  await studio.seed(
    {
      "freight.md": agentFile("freight", { extra: "skills: [tariffs]\n" }),
      "customs.md": agentFile("customs", { extra: "permissionMode: plan\n" }),
      "storage.md": agentFile("storage"),
      "tariffs/SKILL.md": "---\nname: tariffs\ndescription: Looks up duties.\n---\nLook them up.\n",
    },
    "--adopt",
  );
  const folder = testInfo.outputPath("port");
  fs.mkdirSync(folder);
  await studio.prepare("install", "storage", "--target", folder);

  await open(page, "/agents");
  for (const slug of ["freight", "customs"]) await page.getByLabel(`Select ${slug}`).check();
  await page.getByRole("link", { name: "Marketplace", exact: true }).click();
  await expect(page.getByText("2 plugins. 8 files to write.")).toBeVisible();
  await button(page, /^freight/).click();
  await expect(page.getByText("This studio, version 1")).toBeVisible();
  await expectSound(page);

  await field(page, "Name").fill("agent-skills");
  await expect(page.getByText("Claude Code reserves names like")).toBeVisible();
  await field(page, "Name").fill("harbour");
  await expect(page.getByText("claude plugin install customs@harbour")).toBeVisible();
  await expect(button(page, "Download zip")).toBeDisabled();
  await page.getByRole("checkbox", { name: /no longer held to/ }).check();
  const zip = await download(page, "Download zip");
  expect(zip.name).toBe("harbour.zip");
  expect(Object.keys(unzipSync(zip.bytes))).toContain("plugins/freight/skills/tariffs/SKILL.md");

  await page.getByRole("checkbox", { name: "customs", exact: true }).uncheck();
  await page.getByLabel("Deliver as").selectOption("port");
  await reload(page);
  await button(page, "Write to port").click();
  await expect(page.getByText("1 plugin. The folder is up to date.")).toBeVisible();
  expect(fs.readdirSync(path.join(folder, "plugins"))).toEqual(["freight"]);
});
