import { EXPENSE_CLAIMS_IN_CHINESE } from "../test/sample-discoveries";
import { button, expect, field, open, test } from "./studio";
import { answer } from "./team-answers";

test("a process described in Chinese comes out in Chinese", async ({ page }) => {
  await open(page, "/teams/new");
  await answer(page, EXPENSE_CLAIMS_IN_CHINESE);
  await button(page, "Propose a team").click();
  await button(page, "Next: Members").click();
  for (const name of ["Title", "Soul", "Prompt"]) {
    await expect(field(page, name)).toHaveValue(/\p{sc=Han}{2}/u);
  }
  await button(page, "Save draft").click();
  await expect(page).toHaveURL(/\/teams\/(?!new)[a-z-]+$/);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/\p{sc=Han}/u);
});

test("a template whose name is taken is overwritten only once that is agreed", async ({
  page,
  studio,
}) => {
  for (const isSecond of [false, true]) {
    await open(page, "/teams/new");
    await button(page, /^Research team/).click();
    await button(page, "Next: Members").waitFor();
    await button(page, "Summary").click();
    if (isSecond) {
      await expect(button(page, /^Confirm/)).toBeDisabled();
      await page.getByRole("checkbox", { name: /^Overwrite/ }).check();
    }
    await button(page, /^Confirm/).click();
    await expect(page.getByText("Every rule holds")).toBeVisible();
  }
  expect((await studio.cli("list")).designs).toHaveLength(1);
});
