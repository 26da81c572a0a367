import {
  agentFile,
  button,
  chooseFromMenu,
  expect,
  field,
  open,
  preview,
  saved,
  test,
} from "./studio";

async function build(page, note) {
  await button(page, "Build version").click();
  await field(page, "Note").fill(note);
  await button(page, "Build").click();
}

test("a version that fails cannot be published, and says why", async ({ page, studio }) => {
  await studio.seed({ "ocean.md": agentFile("ocean", { extra: "allowed-tools: Read\n" }) });
  await open(page, "/agents/ocean");
  await build(page, "As imported");
  await button(page, "Evaluate version 1").click();
  await expect(page.getByRole("region", { name: "Evaluation" })).toContainText(
    /allowed-tools.*every tool/,
  );
  await expect(page.getByText("Version 1 did not pass the gate “Rules”.")).toBeVisible();
  await expect(button(page, /Publish/)).toHaveCount(0);

  await open(page, "/");
  await expect(page.getByRole("region", { name: "Needs work" })).toContainText("ocean");
});

test("versions are compared, rolled back and restored", async ({ page, studio }) => {
  await studio.seed({ "ocean.md": agentFile("ocean") }, "--adopt");
  await open(page, "/agents/ocean");
  await expect(page.getByText("Version 1 is published: adopted, untested.")).toBeVisible();
  await field(page, "Prompt").fill(
    "# Freight audit\n\nYou compare each invoice line with the tariff.",
  );
  await build(page, "Use the tariff");
  await button(page, "Evaluate version 2").click();
  await button(page, "Publish version 2").click();
  await expect(page.getByText("Version 2 is published: passed on checks.")).toBeVisible();
  await field(page, "Prompt").fill("An idea that no version holds.");
  await saved(page);

  await page.getByRole("link", { name: /^Versions/ }).click();
  await expect(page.getByRole("region", { name: "History" })).toContainText("Use the tariff");
  await page.getByRole("link", { name: "What changed" }).click();
  await expect(page.getByRole("insertion")).toHaveText("tariff");
  await expect(page.getByRole("deletion")).toHaveText("rate card");
  await page.getByLabel("To", { exact: true }).selectOption("The draft");
  await expect(page.getByRole("region", { name: /\.md$/ })).toContainText(
    "An idea that no version holds.",
  );

  await page.getByRole("link", { name: /^Versions/ }).click();
  await button(page, "Roll back to this").click();
  await expect(page.getByText("Version 1 is live again.")).toBeVisible();
  expect((await studio.cli("list")).designs).toMatchObject([{ name: "ocean", live: 1 }]);

  await chooseFromMenu(page, "Actions for version 1", "Restore into the draft");
  await page.getByRole("link", { name: "Version 3" }).click();
  await expect(preview(page)).toContainText("An idea that no version holds.");
  await page.getByRole("link", { name: "Edit" }).click();
  await expect(field(page, "Prompt")).toHaveValue(/rate card/);
});

test("the command line writes while the server runs", async ({ page, studio }) => {
  const names = ["ocean", "rail", "barge", "courier", "pipeline"];
  const folder = studio.write(
    Object.fromEntries(names.map((name) => [`${name}.md`, agentFile(name)])),
  );
  await studio.cli("import", folder);
  await open(page, "/agents/ocean");
  await Promise.all([
    field(page, "Prompt").pressSequentially("Typed meanwhile. ", { delay: 60 }),
    ...names.slice(1).map(async (name) => {
      await studio.giveCases(name);
      await studio.cli("evaluate", name);
      await studio.cli("publish", name);
    }),
  ]);
  await saved(page);
  expect(await studio.cli("import", folder)).toMatchObject({
    created: 0,
    updated: 0,
    unchanged: 5,
  });
  expect(await studio.draftText("ocean")).toContain("Typed meanwhile.");
  await open(page, "/agents?stage=published");
  await expect(page.getByText("v1 live · checks")).toHaveCount(4);
});
