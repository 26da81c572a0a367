import { STALLING, startHub } from "../test/mock-hub";
import { writeModel } from "../test/tiny-model";
import { expectSound } from "./soundness";
import { button, expect, field, open, test } from "./studio";

let hub: Awaited<ReturnType<typeof startHub>>;

test.use({ ownServer: true });

// Before any studio starts, as it inherits the environment.
test.beforeAll(async () => {
  hub = await startHub(STALLING);
  Object.assign(process.env, { HF_ENDPOINT: hub.url, HF_HUB_OFFLINE: "" });
});

test.afterAll(() => {
  process.env.HF_HUB_OFFLINE = "1";
  hub.stop();
});

test("a download outlives its page, can be cancelled, and says why it failed", async ({ page }) => {
  await open(page, "/settings/routing");
  await expect(page.getByRole("radio", { name: /^Lexical In use/ })).toBeVisible();
  await button(page, "Download the model").click();
  const bar = page.getByRole("progressbar", { name: "Downloading the model" });
  await expect(page.getByText("0.0 MB of 23.7 MB")).toBeVisible();
  await open(page, "/settings/routing");
  await expect(bar).toBeVisible();
  await expectSound(page);
  await button(page, "Cancel").click();
  await expect(bar).toBeHidden();

  hub.answer = (response) => response.writeHead(503).end();
  await button(page, "Download the model").click();
  await expect(page.getByText(/answered 503 .* Try again/)).toBeVisible();
  await expect(page.getByText("the lexical method is used")).toBeVisible();
  await expectSound(page);
});

test("the built server runs a model from a folder", async ({ page }, testInfo) => {
  const folder = testInfo.outputPath("tiny");
  await open(page, "/settings/routing");
  await field(page, "Read it from a folder").fill(folder);
  await button(page, "Use this folder").click();
  await expect(page.getByText("There is no such file or folder.")).toBeVisible();

  writeModel(folder);
  await button(page, "Use this folder").click();
  await expect(page.getByRole("radio", { name: /^Embedding In use/ })).toBeChecked();
  await expectSound(page);

  await page.getByRole("radio", { name: /^Lexical/ }).click();
  await expect(page.getByRole("radio", { name: /^Lexical In use/ })).toBeChecked();
  await button(page, "Stop using it").click();
  await expect(button(page, "Download the model")).toBeVisible();
});
