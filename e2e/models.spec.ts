import { type ScriptedModel, startScriptedModel } from "../test/scripted-model";
import { test as together } from "./people";
import { expectSound } from "./soundness";
import { button, chooseFromMenu, expect, open, test } from "./studio";

const KEY = "neap-Vq7Lm2Xw9Rt4Bz8Kd3Hn6";
const MORE = "More for compatible/scripted";

function script({ key, tools, results }) {
  if (key !== KEY) return { status: 401, error: { type: "error", message: `Wrong key: ${key}` } };
  return tools.length > results.length ? { calls: [{ name: tools[0] }] } : "ready";
}

let model: ScriptedModel;
test.beforeEach(async () => {
  model = await startScriptedModel(script);
});
test.afterEach(() => model.close());

async function fillIn(page, key) {
  await open(page, "/settings/models");
  await button(page, "Add a model").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Provider").selectOption("OpenAI-compatible");
  await dialog.getByLabel("Address").fill(model.address);
  await dialog.getByLabel("Where the key comes from").selectOption("Enter a key");
  await dialog.getByLabel("API key").fill(key);
  await button(dialog, "List models").click();
  await dialog.getByLabel("Models on offer").selectOption("scripted");
  return dialog;
}

test("an owner adds, tests and removes a model, and its key never comes back", async ({ page }) => {
  const received = [];
  await page.route(/\/(settings|api\/models)/, async (route) => {
    const response = await route.fetch();
    received.push(await response.text());
    await route.fulfill({ response });
  });

  const dialog = await fillIn(page, `${KEY}-old`);
  await button(dialog, "Test").click();
  await expect(dialog.getByRole("alert")).toHaveText(
    /did not accept the key.*401 “Wrong key: \[hidden\]”/,
  );
  await dialog.getByLabel("API key").fill(KEY);
  await button(dialog, "Test").click();
  await expect(dialog.getByRole("status")).toContainText("It can call tools.");
  await expectSound(page);
  await button(dialog, "Save").click();

  const row = page.getByRole("region", { name: "1 model" });
  await expect(row).toContainText(/Default.*key stored encrypted/);
  await button(row, "Test compatible/scripted").click();
  await expect(row.getByRole("status")).toContainText("It answered “ready”");
  await page.setViewportSize({ width: 390, height: 800 });
  await expectSound(page);
  await open(page, "/settings/policy");
  await expect(page.getByText("Required now", { exact: true })).toBeVisible();
  await expectSound(page);

  await open(page, "/settings/models");
  await chooseFromMenu(page, MORE, "Remove");
  await expect(dialog).toContainText("Publishing stops needing a real-data test");
  await button(dialog, "Remove").click();
  await expect(page.getByText("No model yet")).toBeVisible();
  await open(page, "/settings/policy");
  await expect(page.getByText("Not required now")).toBeVisible();
  await page.getByLabel("Require a real-data test").selectOption("Always");
  await expect(page.getByText("only on output recorded on the host")).toBeVisible();
  await open(page, "/settings/audit");
  await expect(page.getByText("Required a real-data test always")).toBeVisible();

  await page.unrouteAll({ behavior: "ignoreErrors" });
  expect(received.join()).toContain("Wrong key");
  expect(received.join()).not.toContain(KEY.slice(-12));
});

test("a stored key goes to a new address only with the owner's leave", async ({ page }) => {
  const dialog = await fillIn(page, KEY);
  await button(dialog, "Save").click();
  await chooseFromMenu(page, MORE, "Edit");
  const other = await startScriptedModel(script);
  try {
    await dialog.getByLabel("Address").fill(other.address);
    await button(dialog, "Test").click();
    const leave = dialog.getByRole("checkbox", { name: `Send this key to ${other.address}` });
    await expect(leave).toBeFocused();
    expect(other.requests).toEqual([]);
    await leave.check();
    await button(dialog, "Test").click();
    await expect(dialog.getByRole("status")).toContainText("It can call tools.");
  } finally {
    await other.close();
  }
});

together("an editor sees which model is the default, and no more", async ({ join, studio }) => {
  model.makeDefault(studio.data);
  const editor = await join("editor", "Editor");
  await open(editor, "/settings/models");
  await expect(editor.getByRole("region", { name: "Default model" })).toContainText(
    "compatible/scripted",
  );
  await expect(button(editor, "Add a model")).toHaveCount(0);
  expect(await editor.content()).not.toContain(model.address);
});
