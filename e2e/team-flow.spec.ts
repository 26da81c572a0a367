import { strFromU8, unzipSync } from "fflate";
import { QUESTION_TEXTS, QUESTIONS } from "../lib/team/discovery";
import { EXPENSE_CLAIMS_IN_CHINESE, REFUND_REQUESTS } from "../test/sample-discoveries";
import { button, chooseFromMenu, download, expect, field, open, test } from "./studio";

async function answer(page, discovery) {
  for (const [index, question] of QUESTIONS.entries()) {
    if (question === "steps") continue;
    await field(page, `${index + 1}. ${QUESTION_TEXTS[question]}`).fill(discovery[question]);
  }
  for (const [index, { who, does, handsTo, when }] of discovery.steps.entries()) {
    if (index > 0) await button(page, "Add step").click();
    const cells = { Who: who, "Does what": does, "Hands to": handsTo, When: when };
    for (const [name, text] of Object.entries(cells)) {
      await field(page, `${name}, step ${index + 1}`).fill(text);
    }
  }
}

test("seven answers about refunds become a published team and its bundle", async ({
  page,
  studio,
}) => {
  await open(page, "/");
  await page.getByRole("link", { name: /^Design a team/ }).click();
  await button(page, "Propose a team").click();
  await expect(page.getByText("This needs an answer.")).toHaveCount(7);

  await answer(page, REFUND_REQUESTS);
  await button(page, "Propose a team").click();
  await expect(page.getByRole("list", { name: "Proposed members" })).toContainText(
    "checks the order against the refund policy",
  );
  await page.reload();
  await button(page, "Next: Members").click();
  await expect(field(page, "Soul")).toHaveValue(/## Personality/);
  await button(page, "Next: Handoffs").click();
  await button(page, "Next: Summary").click();
  await expect(page.getByRole("table", { name: "Escalations" })).toContainText("> 500");
  await field(page, "Minutes each, now").fill("30");
  await expect(page.getByRole("region", { name: "Estimated impact" })).toContainText(
    "30 min × 200 a day ÷ 60 = 100 hours a day",
  );
  await button(page, /^Confirm \d+ routes and create/).click();

  await expect(page.getByText("Every rule holds")).toBeVisible();
  await button(page, "Evaluate version 1").click();
  await button(page, "Publish version 1").click();
  await expect(button(page, "Install")).toBeVisible();
  await chooseFromMenu(page, "More actions", "Export");
  const files = unzipSync((await download(page, "Download zip")).bytes);
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(
      ["team-config.yaml", "agents/manager/prompt.md", "workflow.md", "test-scenarios.yaml"].map(
        (name) => `agent-team/${name}`,
      ),
    ),
  );

  const folder = studio.write(
    Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, strFromU8(bytes)])),
  );
  expect((await studio.check(folder)).findings).toEqual([]);
  expect((await studio.cli("list")).designs).toMatchObject([
    { kind: "team", stage: "published", live: 1 },
  ]);
});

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
