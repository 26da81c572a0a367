import { startScriptedModel } from "../test/scripted-model";
import { test as teamTest } from "./people";
import { expectSound } from "./soundness";
import { agentFile, button, expect, field, open, preview, reload, saved, test } from "./studio";
import { SOUND_PARCEL_DESK } from "./team-files";

const PROMPT =
  "# Freight audit\n\nYou compare each invoice line with the rate card.\n\n## Method\n\nYou look at it.\n\n## Limits\n\nTODO: say what.\n";
const FREIGHT = { "freight.md": agentFile("freight", { prompt: PROMPT }) };

const sheet = (page) => page.getByRole("dialog");
const textIn = ({ input }) => /<text>\n(.*)\n<\/text>/s.exec(input)[1];
const replacing = (from, to) => (request) => textIn(request).replace(from, to);

async function defaultModel(studio, script) {
  const model = await startScriptedModel(script);
  model.makeDefault(studio.data);
  return model;
}

test("a section is rewritten while its author types on, and nonsense changes nothing", async ({
  page,
  studio,
}) => {
  await studio.seed(FREIGHT);
  await open(page, "/agents/freight");
  await expect(page.getByRole("link", { name: "Model settings" })).toBeVisible();
  await expect(button(page, "Rewrite a section")).toBeHidden();

  const model = await defaultModel(studio, () => ({ text: "## Method\n\nYou add", end: "stall" }));
  await open(page, "/agents/freight");
  await button(page, "Rewrite a section").click();
  await sheet(page).getByLabel("Section").selectOption({ label: "## Method" });
  await field(page, "Instruction").fill("Be specific");
  await page.keyboard.press("Enter");
  await expect(sheet(page)).toContainText("## Method You add");
  await expectSound(page);
  await button(page, "Stop").click();
  await expect(sheet(page)).toContainText("You stopped it. Your text is as it was.");

  model.script = () => "I'm sorry, I can't help with that.";
  await button(page, "Try again").click();
  await expect(sheet(page)).toContainText("The model refused.");

  model.script = replacing("look at it", "add up each surcharge");
  await button(page, "Try again").click();
  await expect(sheet(page)).toContainText(`Written by a model: ${model.model.label}.`);
  await field(page, "Prompt").fill(PROMPT.replace("rate card", "agreed rates"));
  await expectSound(page);
  await button(page, "Accept").click();
  await saved(page);
  expect(await studio.draftText("freight")).toMatch(/agreed rates.*add up each surcharge/s);
  await model.close();
});

test("a finding is mended, a description sharpened, and cases arrive unconfirmed", async ({
  page,
  studio,
}) => {
  await studio.seed(FREIGHT);
  const model = await defaultModel(studio, replacing("TODO", "TBD"));
  await open(page, "/agents/freight");
  const findings = page.getByRole("region", { name: "Findings" });
  await button(findings, "Mend with the model").click();
  await expect(sheet(page)).toContainText("It does not mend the finding.");
  model.script = replacing("TODO: say what.", "List each overcharge.");
  await button(page, "Try again").click();
  await expect(sheet(page)).toContainText("It mends the finding.");
  await button(page, "Accept").click();
  await expect(findings).not.toContainText("placeholder");

  model.script = replacing("contracts", `contracts, as ghp_${"q7Lm2Zx9Rt4Vb8Nc".repeat(3)}`);
  await button(page, "Sharpen the description").click();
  await expect(sheet(page)).toContainText("It adds 1 error.");
  await page.setViewportSize({ width: 390, height: 800 });
  await expectSound(page);
  await button(page, "Reject").click();
  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(field(page, "Description")).toHaveValue(/against contracts\. Use/);

  const behaviour = [{ input: "Audit invoice 7.", rubric: "It asks for the rate card." }];
  const reply = { shouldGet: ["Is this bill right?"], shouldNotGet: ["Book a van"], behaviour };
  model.script = () => JSON.stringify(reply);
  await button(page, "Suggest cases").click();
  await page.getByRole("checkbox", { name: "Book a van" }).uncheck();
  await expectSound(page);
  await button(page, "Add 2 cases").click();
  await page.getByRole("link", { name: "Routing", exact: true }).click();
  const prompts = page.getByRole("region", { name: "Prompts it should get" });
  await expect(prompts.getByRole("textbox").first()).toHaveValue("Is this bill right?");
  await expect(prompts).toContainText("0 of 3 confirmed");
  await model.close();
});

test("a member's description is sharpened among its colleagues", async ({ page, studio }) => {
  await studio.seed({ "team-config.yaml": SOUND_PARCEL_DESK });
  const model = await defaultModel(studio, () => "Franks each parcel under 500 grams");
  await open(page, "/teams/parcel-desk");
  await button(page, /Letters/)
    .first()
    .click();
  await button(page, "Sharpen the description").click();
  await button(page, "Accept").click();
  await expect(field(page, "Description")).toHaveValue("Franks each parcel under 500 grams");
  expect(model.requests[0].input).toContain("freight: Books a van");
  await model.close();
});

test("the agent flow stores the prompt that the model drafted", async ({ page, studio }) => {
  const model = await defaultModel(studio, replacing("\n\n", "\n\nYou think in locks.\n\n"));
  await open(page, "/agents/new");
  await field(page, "What is its one job?").fill("Reviews database migrations for locking");
  await button(page, "Propose an agent").click();
  await field(page, "Name").fill("locks");
  await open(page, "/agents/new?step=confirm");
  await button(page, "Draft with the model").click();
  await button(page, "Accept").click();
  await expect(preview(page)).toContainText("You think in locks.");
  await reload(page);
  await expect(page.getByText(`A model wrote the prompt: ${model.model.label}.`)).toBeVisible();
  await expectSound(page);
  await button(page, "Confirm and create").click();
  await expect(field(page, "Prompt")).toHaveValue(/You think in locks\./);
  await model.close();
});

test("the team flow drafts its members one after another", async ({ page, studio }) => {
  const model = await defaultModel(studio, replacing("\n\n", "\n\nYou are never in a hurry.\n\n"));
  await open(page, "/teams/new");
  await button(page, /support/i)
    .first()
    .click();
  await button(page, "Next: Members").click();
  await button(page, "Draft with the model").click();
  await button(page, "Reject").click();
  await expect(sheet(page)).toContainText(/2 of \d/);
  await button(page, "Accept").click();
  await expect(sheet(page)).toContainText(/3 of \d/);
  await button(sheet(page), "Close").click();
  await expect(field(page, "Prompt")).toHaveValue(/You are never in a hurry\./);
  await model.close();
});

test("the model method falls back without a model, and is asked only on demand", async ({
  page,
  studio,
}) => {
  await studio.seed(FREIGHT, "--adopt");
  await open(page, "/settings/routing");
  await page.getByRole("radio", { name: /^Model/ }).check();
  await expect(page.getByText("There is no default model, so the lexical method")).toBeVisible();
  await expectSound(page);

  const model = await defaultModel(studio, () => '{"agent": "freight"}');
  await open(page, "/roster");
  await field(page, "Prompt").fill("Were we overcharged?");
  await expect(button(page, "Ask the model")).toBeVisible();
  expect(model.requests).toEqual([]);
  await button(page, "Ask the model").click();
  await expect(page.getByRole("status").filter({ hasText: "hands it to" })).toContainText(
    "freight",
  );
  await expectSound(page);

  const folder = studio.write({});
  expect(
    await studio.cli("route", folder, "--prompt", "Too dear?", "--method", "model"),
  ).toMatchObject({
    method: "model",
    model: model.model.label,
    results: [{ chosen: "freight" }],
  });
  await model.close();
});

teamTest("a viewer is offered no drafting", async ({ page, studio, join }) => {
  await studio.seed(FREIGHT);
  const model = await defaultModel(studio, () => "");
  const viewer = await join("viewer", "Viewer");
  await open(viewer, "/agents/freight");
  await open(page, "/agents/freight");
  await expect(button(page, "Rewrite a section")).toBeVisible();
  await expect(button(viewer, /with the model|Rewrite a section/)).toHaveCount(0);
  await model.close();
});
