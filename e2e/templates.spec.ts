import { expectSound } from "./soundness";
import { agentFile, button, chooseFromMenu, expect, field, open, preview, test } from "./studio";

test("a template is made, explained, and frozen into a version", async ({ page, studio }) => {
  await studio.seed({ "ocean.md": agentFile("ocean") });
  await open(page, "/templates");
  await page.getByRole("link", { name: "New template" }).click();
  await field(page, "Name").fill("House style");
  await field(page, "Constraints").fill("Quote prices in {{currency}}.");
  await page.getByRole("radio", { name: "Active" }).click();
  await expectSound(page);
  await button(page, "Save").click();
  await expect(page.getByRole("region", { name: "Templates" })).toContainText("System: neutral");
  await page.getByRole("link", { name: "Which is in effect" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "In effect" })).toContainText(
    "House style",
  );
  await expectSound(page);

  await open(page, "/agents/ocean");
  await chooseFromMenu(page, "More actions", "Prompt templates");
  await button(page, "Use templates").click();
  await expect(page.getByText("The template needs a value here.")).toBeVisible();
  await field(page, "{{currency}}").fill("euros");
  await expectSound(page);
  await button(page, "Build version").click();
  await button(page, "Build").click();
  await expect(page.getByText("Version 1 is in testing")).toBeVisible();

  await open(page, "/templates");
  await page.getByRole("link", { name: "House style" }).click();
  await field(page, "Constraints").fill("Quote no prices.");
  await button(page, "Save").click();
  await expect(page.getByText("Saved House style.")).toBeVisible();
  await open(page, "/agents/ocean/versions/1");
  await expect(preview(page)).toContainText("Quote prices in euros.");
});
