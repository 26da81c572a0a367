import {
  addRule,
  chooseRepository,
  create,
  describeAgent,
  publish,
  REPOSITORY,
  RULE,
  seePlan,
  seeRouting,
} from "../newcomer";
import { carryOut, project } from "../project";
import { button, expect, open, preview, saved, test } from "../studio";
import { disguise, savePicture } from "./save-picture";

test.use({ startedIn: REPOSITORY });

const scrollTo = (locator, block) =>
  locator.evaluate((element, where) => element.scrollIntoView({ block: where }), block);

test("the tutorial and the editor", async ({ page }, testInfo) => {
  const { root } = project(testInfo.outputPath(REPOSITORY), { "CLAUDE.md": "# Shop\n" });
  const dialog = page.getByRole("dialog");
  async function shoot(name, subject = page) {
    await page.mouse.move(0, 0);
    await disguise(page, root, `~/code/${REPOSITORY}`);
    await savePicture(subject, name);
  }

  await open(page, "/");
  await describeAgent(page);
  await expect(page.getByRole("region", { name: "Recommended path" })).toBeAttached();
  await shoot("tutorial-describe");

  await addRule(page);
  await scrollTo(button(page, "Add rule"), "center");
  await scrollTo(preview(page).getByText(RULE), "center");
  await shoot("tutorial-shape");

  await seeRouting(page);
  await scrollTo(page.getByRole("region", { name: "Routing gates" }), "start");
  await scrollTo(preview(page).getByText("Description", { exact: true }), "center");
  await shoot("tutorial-route");

  await button(page, "Next: Confirm").click();
  await create(page);
  await publish(page, 1);
  await chooseRepository(page, root);
  await shoot("tutorial-target", dialog);
  await seePlan(page);
  await shoot("tutorial-plan", dialog);
  await carryOut(page, "Install");

  await page.getByRole("link", { name: "Ship" }).click();
  await expect(page.getByText("1 file in step.")).toBeVisible();
  await shoot("tutorial-ship");

  await page.getByRole("link", { name: "Edit" }).click();
  await page.getByRole("combobox", { name: "Other tools" }).fill("WebFecth");
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { level: 1 }).click();
  await expect(button(page, "Change to WebFetch").first()).toBeVisible();
  await expect(button(page, "Build version")).toBeVisible();
  await saved(page);
  await shoot("editor");
});

test("a team", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await open(page, "/teams/new");
  await button(page, /^Sales team/).click();
  await expect(page).toHaveURL(/step=shape/);
  await button(page.getByRole("navigation", { name: "Steps" }), /Summary/).click();
  await button(page, /create$/i).click();
  await publish(page, 1);
  await button(page, /^Handoff from lead-router to deal-strategist/)
    .first()
    .click();
  await expect(page.getByText("All of its handoffs")).toBeVisible();
  await page.mouse.move(0, 0);
  await savePicture(page, "team");
});
