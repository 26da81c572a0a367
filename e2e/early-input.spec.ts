import { agentFile, expect, field, holdScripts, open, saved, takenOver, test } from "./studio";

/** Shows the page as the server drew it, and lets its script come only after `act`. */
async function beforeScript(page, url, act) {
  const release = await holdScripts(page);
  await page.goto(url, { waitUntil: "commit" });
  await act();
  release();
  await takenOver(page);
}

test("a search and a filter of the catalog count, though made before its script came", async ({
  page,
}) => {
  await beforeScript(page, "/catalog", async () => {
    await page.getByRole("searchbox", { name: "Search the catalog" }).fill("webfetch");
    await page.getByRole("combobox", { name: "State" }).pressSequentially("Un");
  });
  await expect(page).toHaveURL(/(?=.*q=webfetch)(?=.*state=unused)/);
  await expect(page.getByRole("main").getByRole("listitem")).toHaveText([/WebFetch/]);
  await expect(page.getByRole("combobox", { name: "State" })).toHaveValue("unused");
});

test("a search of the library counts, though made before its script came", async ({
  page,
  studio,
}) => {
  await studio.seed({ "ocean.md": agentFile("ocean"), "rail.md": agentFile("rail") });
  await beforeScript(page, "/agents", () => page.getByLabel("Search agents").fill("rail"));
  await expect(page).toHaveURL("/agents?q=rail");
  await expect(page.getByRole("link", { name: "ocean" })).toBeHidden();
});

test("an edit is saved, though made before the editor's script came", async ({ page, studio }) => {
  await studio.seed({ "ocean.md": agentFile("ocean") });
  const description = "Audits demurrage. Use when a port's bill looks too high.";
  await beforeScript(page, "/agents/ocean", () => field(page, "Description").fill(description));
  await expect.poll(() => studio.draftText("ocean")).toContain(description);
  await saved(page);
});

test("a sentence is kept, though typed before the flow's script came", async ({ page }) => {
  const sentence = page.getByRole("main").getByRole("textbox").first();
  await beforeScript(page, "/agents/new", () => sentence.fill("Reviews SQL migrations"));
  await sentence.press("End");
  await sentence.pressSequentially(" for locks");
  await expect(sentence).toHaveValue("Reviews SQL migrations for locks");
});

test("what is typed early does not replace answers in progress", async ({ page }) => {
  const sentence = page.getByRole("main").getByRole("textbox").first();
  await open(page, "/agents/new");
  await sentence.fill("Reviews SQL migrations for locks");
  await beforeScript(page, "/agents/new", () => sentence.fill("x"));
  await expect(sentence).toHaveValue("Reviews SQL migrations for locks");
});
