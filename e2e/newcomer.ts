import { button, expect, field, preview } from "./studio";

// The steps of docs/tutorial.md, which its test checks and its screenshots show.

export const REPOSITORY = "shop";
export const SENTENCE = "Reviews database migrations for locking and data loss";
export const NAME = "engineering-database-migration-reviewer";
export const RULE = "Never approve a DROP COLUMN in the release that stops reading it.";

export async function describeAgent(page) {
  await page.getByRole("link", { name: /Design an agent/ }).click();
  await field(page, "What is its one job?").fill(SENTENCE);
  await page.keyboard.press("Enter");
  await expect(field(page, "Name")).toHaveValue(NAME);
  await page.getByRole("radio", { name: "PostgreSQL" }).check();
  await expect(preview(page)).toContainText("PostgreSQL");
}

export async function addRule(page) {
  await button(page, "Next: Shape").click();
  await button(page, "Add rule").click();
  await page.keyboard.type(RULE);
  await expect(preview(page)).toContainText(RULE);
}

export async function seeRouting(page) {
  await button(page, "Next: Route").click();
  await expect(page.getByRole("region", { name: "Routing gates" })).toContainText("Would pass");
}

export async function create(page) {
  await button(page, "Confirm and create").click();
  await expect(page.getByText("Version 1 is in testing and has not passed yet.")).toBeVisible();
}

export async function publish(page, version) {
  await button(page, `Evaluate version ${version}`).click();
  await button(page, `Publish version ${version}`).click();
  await expect(page.getByText(`Version ${version} is published: passed on checks`)).toBeVisible();
}

export async function chooseRepository(page, root) {
  const dialog = page.getByRole("dialog");
  await button(page, "Install").click();
  await expect(field(dialog, "Folder")).toHaveValue(root);
  await expect(dialog.getByRole("checkbox", { name: "Claude Code", exact: true })).toBeChecked();
}

export async function seePlan(page) {
  const dialog = page.getByRole("dialog");
  await button(dialog, "Add and see the plan").click();
  await expect(dialog.getByText("1 file to create, for Claude Code.")).toBeVisible();
}
