import {
  agentFile,
  expect,
  field,
  holdScripts,
  open,
  reload,
  saved,
  takenOver,
  test,
} from "./studio";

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

/** Types from before the script comes until after React has taken over, and gives what it typed. */
async function typeThroughStart(page, url, control) {
  const release = await holdScripts(page);
  await page.goto(url, { waitUntil: "commit" });
  await control.press("ControlOrMeta+End");
  let typed = "";
  let isTakenOver = false;
  const typeWord = async () => {
    const word = `word${typed.length},`;
    await page.keyboard.type(word, { delay: 5 });
    typed += word;
  };
  await typeWord();
  release();
  const started = takenOver(page).finally(() => {
    isTakenOver = true;
  });
  while (!isTakenOver) await typeWord();
  await started;
  await typeWord();
  return typed;
}

test("every key is saved that is typed while the editor starts", async ({ page, studio }) => {
  await studio.seed({ "ocean.md": agentFile("ocean") });
  const typed = await typeThroughStart(page, "/agents/ocean", field(page, "Description"));
  await saved(page);
  expect(await studio.draftText("ocean")).toContain(`looks too high.${typed}\n`);
});

test("every key is kept that is typed while the flow starts", async ({ page }) => {
  const sentence = page.getByRole("main").getByRole("textbox").first();
  const typed = await typeThroughStart(page, "/agents/new", sentence);
  await reload(page);
  await expect(sentence).toHaveValue(typed);
});

test("what is typed early does not replace answers in progress", async ({ page }) => {
  const sentence = page.getByRole("main").getByRole("textbox").first();
  await open(page, "/agents/new");
  await sentence.fill("Reviews SQL migrations for locks");
  await beforeScript(page, "/agents/new", () => sentence.fill("x"));
  await expect(sentence).toHaveValue("Reviews SQL migrations for locks");
});
