import { agentFile, button, chooseFromMenu, expect, field, open, test } from "./studio";

const rows = (page) => page.getByRole("list", { name: "Agents" }).getByRole("listitem");

test("search, filters and pages live in the URL, and are rendered on the server", async ({
  page,
  studio,
}) => {
  const lanes = Array.from({ length: 54 }, (_, n) => [`lane-${n}.md`, agentFile(`lane-${n}`)]);
  const customs = agentFile("customs", {
    extra: "allowed-tools: Read\n",
    prompt: "You know the Incoterms.\n",
  });
  await studio.seed({ ...Object.fromEntries(lanes), "customs.md": customs });

  await open(page, "/agents");
  await expect(rows(page)).toHaveCount(50);
  await page.getByRole("link", { name: "Next" }).click();
  await expect(rows(page)).toHaveCount(5);
  await page.getByRole("searchbox").fill("incoterm");
  await expect(page).toHaveURL("/agents?q=incoterm");
  await expect(rows(page)).toHaveText([/customs/]);
  await page.getByLabel("Findings").selectOption("Clean");
  await expect(page.getByText("No agent matches")).toBeVisible();
  await page.getByRole("link", { name: "Clear filters" }).click();
  await expect(page.getByRole("searchbox")).toHaveValue("");

  for (const url of ["/agents?findings=errors", "/agents/customs"]) {
    expect(await (await page.request.get(url)).text()).toContain("Audits customs invoices");
  }
});

test("a selection is evaluated, published, archived and brought back", async ({ page, studio }) => {
  await studio.seed({
    "ocean.md": agentFile("ocean"),
    "rail.md": agentFile("rail", { extra: "allowed-tools: Read\n" }),
  });
  await studio.giveCases("ocean");
  async function forAll(action) {
    await open(page, "/agents");
    await page.getByLabel("Select this page").check();
    await button(page, action).click();
  }
  await forAll("Evaluate");
  await expect(page.getByText("Done: 1 failed, 1 passed.")).toBeVisible();
  await forAll("Publish");
  await button(page, "Publish those that passed").click();
  await expect(page.getByText("Done: 1 failed, 1 published.")).toBeVisible();
  await forAll("Archive");
  await expect(page.getByText("No agents yet")).toBeVisible();
  await button(page, "Undo").click();
  await expect(rows(page).filter({ hasText: "Published" })).toHaveText([/ocean/]);
});

test("the palette reaches designs and their actions by keyboard", async ({ page, studio }) => {
  await studio.seed({ "ocean.md": agentFile("ocean"), "rail.md": agentFile("rail") });
  async function run(text, option) {
    await page.keyboard.press("ControlOrMeta+K");
    await page.getByRole("combobox", { name: "Search designs and actions" }).fill(text);
    await expect(page.getByRole("dialog").getByRole("option")).toHaveText([option]);
    await page.keyboard.press("Enter");
  }
  await open(page, "/");
  await run("rail", /^rail/);
  await expect(field(page, "Name")).toHaveValue("rail");
  await run("dupl", "Duplicate");
  await expect(field(page, "Name")).toHaveValue("rail-copy");
  await expect(page.getByText(".claude/agents/rail-copy.md")).toBeVisible();
  await run("playg", "Go to Tests: Playground");
  await expect(page).toHaveURL("/agents/rail-copy/playground");
  await run("download backup", "Settings: Backup");
  await expect(page).toHaveURL("/settings/backup");
});

test("an old address leads to the new one", async ({ page, studio }) => {
  await studio.seed({ "ocean.md": agentFile("ocean"), "rail.md": agentFile("rail") });
  await open(page, "/agents/ocean");
  await chooseFromMenu(page, "More actions", "Change address");
  await field(page, "Address").fill("rail");
  await button(page, "Change").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("taken");
  await field(page, "Address").fill("sea-freight");
  await button(page, "Change").click();
  await expect(page).toHaveURL("/agents/sea-freight");
  await page.goto("/agents/ocean/versions");
  await expect(page).toHaveURL("/agents/sea-freight/versions");
});

test("samples fill every stage in one click, and leave in one", async ({ page }) => {
  await open(page, "/");
  await button(page, "Load samples").click();
  const stages = page.getByRole("navigation", { name: "Stages of agents" }).getByRole("link");
  await expect(stages).toHaveText([
    "Draft1 agent",
    "In testing1 agent",
    "Needs work1 agent",
    "Ready2 agents",
    "Published3 agents",
  ]);
  await button(page, "Publish v1").first().click();
  await expect(stages.last()).toHaveText("Published4 agents");
  await expect(page.getByRole("region", { name: "Recent activity" })).toContainText(
    "Published version 1",
  );
  await button(page, "Remove samples").click();
  await expect(page.getByRole("heading", { name: "Agents you can vouch for" })).toBeVisible();
});

test("the library is up to date after Back from an edit", async ({ page, studio }) => {
  await studio.seed({ "ocean.md": agentFile("ocean") });
  await open(page, "/agents");
  await page.getByRole("link", { name: /ocean/ }).click();
  await field(page, "Description").fill("Audits demurrage. Use when a container sat too long.");
  await page.goBack();
  await expect(rows(page)).toHaveText([/Audits demurrage/]);
});

test("Enter ahead of the palette's results opens what was typed", async ({ page, studio }) => {
  await studio.seed({ "a.md": agentFile("ocean"), "b.md": agentFile("rail") });
  await open(page, "/");
  await page.keyboard.press("ControlOrMeta+K");
  await expect(page.getByRole("option", { name: /^rail/ })).toBeVisible();
  await page.keyboard.type("ocean\n");
  await expect(page).toHaveURL("/agents/ocean");
});
