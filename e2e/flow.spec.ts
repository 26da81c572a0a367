import { NAME, SENTENCE } from "./newcomer";
import { agentFile, button, expect, field, open, preview, reload, saved, test } from "./studio";

async function propose(page, sentence) {
  await open(page, "/agents/new");
  await field(page, "What is its one job?").fill(sentence);
  await button(page, "Propose an agent").click();
  await expect(field(page, "Name")).toBeVisible();
}

const goToStep = (page, step) =>
  page.getByRole("navigation", { name: "Steps" }).getByRole("button", { name: step }).click();

test("thin answers are asked for, never padded, and can still be saved as a draft", async ({
  page,
}) => {
  await propose(page, "Tends the rooftop beehives");
  await page.getByRole("checkbox", { name: "Legion" }).check();
  await goToStep(page, "Confirm");
  const needed = page.getByRole("region", { name: "Needed before you confirm" });
  await expect(needed).toContainText(/\d+ lines short of the 80 that Legion needs/);
  await expect(button(page, "Confirm and create")).toBeDisabled();

  await button(needed, "Answer").first().click();
  await expect(page).toHaveURL(/step=shape/);
  await expect(page.locator("textarea:focus")).toBeVisible();
  await button(page, "Save draft").click();
  await expect(page.getByText(/This draft has no version yet/)).toBeVisible();
});

test("back, reload and a closed tab lose nothing", async ({ page, context }) => {
  await propose(page, SENTENCE);
  await field(page, "Name").fill("schema-guard");
  await button(page, "Next: Shape").click();
  await field(page, "Personality").fill("Blunt, and allergic to hand-waving.");
  await reload(page);
  await expect(field(page, "Personality")).toHaveValue("Blunt, and allergic to hand-waving.");
  await page.goBack();
  await expect(field(page, "Name")).toHaveValue("schema-guard");
  await page.close();

  const again = await context.newPage();
  await open(again, "/agents/new");
  await expect(preview(again)).toContainText("allergic to hand-waving");
  await button(again, "Start over").click();
  await button(again, "Undo").click();
  await expect(field(again, "Name")).toHaveValue("schema-guard");
});

test("a taken name is said beside the field, and overwriting keeps the old text", async ({
  page,
  studio,
}) => {
  await studio.seed({ "ocean.md": agentFile("ocean") });
  await propose(page, "Audits carrier invoices against contracts");
  await expect(page.getByRole("region", { name: "Workshop assets" })).toContainText("ocean");
  await field(page, "Name").fill("ocean");
  await expect(field(page, "Name")).toHaveAccessibleDescription(/This name is taken.*ocean-2/);

  await goToStep(page, "Confirm");
  await expect(button(page, "Confirm and create")).toBeDisabled();
  await page.getByRole("checkbox", { name: /Overwrite the draft of ocean/ }).check();
  await button(page, "Confirm and create").click();
  await expect(page.getByText(/Version 2 is in testing/)).toBeVisible();
  await open(page, "/agents/ocean/versions/1");
  await expect(preview(page)).toContainText("You compare each invoice line with the rate card.");
});

test("a changed answer offers a diff that keeps what was written by hand", async ({ page }) => {
  await open(page, "/agents/new");
  await button(page, /Security reviewer/).click();
  await button(page, "Save draft").click();
  const prompt = field(page, "Prompt");
  await prompt.fill(`${await prompt.inputValue()}\n\nSign off as the night shift.`);

  await page.getByRole("link", { name: "Answers" }).click();
  await field(page, "rule 1").fill("Never paste a working exploit.");
  await expect(page.getByRole("region", { name: /\.md$/ })).toContainText(
    "Never paste a working exploit.",
  );
  await button(page, "Apply to the draft").click();
  await saved(page);
  await page.getByRole("link", { name: "Edit" }).click();
  await expect(preview(page)).toContainText("Never paste a working exploit.");
  await expect(preview(page)).toContainText("Sign off as the night shift.");
});

test("a Chinese sentence gives a Chinese agent that Chinese search finds", async ({ page }) => {
  await propose(page, "审查合同中的违约条款");
  await expect(preview(page)).toContainText("你");
  await button(page, "Save draft").click();
  await saved(page);
  await open(page, `/agents?q=${encodeURIComponent("违约")}`);
  await expect(page.getByRole("list", { name: "Agents" }).getByRole("listitem")).toHaveCount(1);
});

test("two tabs each keep their own agent", async ({ page, context }) => {
  await propose(page, SENTENCE);
  const other = await context.newPage();
  await open(other, "/agents/new");
  await button(other, "Start over").click();
  await button(other, /Sprint planner/).click();
  await expect(field(other, "Name")).toHaveValue(/sprint/);
  await reload(page);
  await expect(field(page, "Name")).toHaveValue(NAME);
});
