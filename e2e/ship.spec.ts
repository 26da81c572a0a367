import fs from "node:fs";
import path from "node:path";
import { expectSound } from "./soundness";
import { agentFile, button, chooseFromMenu, expect, field, open, test } from "./studio";

function project(testInfo, files) {
  const root = testInfo.outputPath("harbour");
  const at = (file) => path.join(root, file);
  const write = (file, text) => {
    fs.mkdirSync(path.dirname(at(file)), { recursive: true });
    fs.writeFileSync(at(file), text);
  };
  for (const [file, text] of Object.entries(files)) write(file, text);
  return {
    root,
    write,
    read: (file) => fs.readFileSync(at(file), "utf8"),
    list: (folder) => (fs.existsSync(at(folder)) ? fs.readdirSync(at(folder)) : []),
  };
}

async function carryOut(page, verb) {
  const dialog = page.getByRole("dialog");
  await button(dialog, verb).click();
  await expect(dialog.getByText("it matches the plan")).toBeVisible();
  await button(dialog, "Done").click();
}

test("an agent goes into a new target, is upgraded, rolled back and uninstalled", async ({
  page,
  studio,
}, testInfo) => {
  const FILE = ".claude/agents/freight.md";
  const first = agentFile("freight");
  const second = first.replace("rate card", "signed contract");
  const harbour = project(testInfo, { ".claude/agents/own.md": agentFile("own") });
  const dialog = page.getByRole("dialog");
  await studio.seed({ "freight.md": first }, "--adopt");

  await open(page, "/agents/freight");
  await button(page, "Install").click();
  await field(dialog, "Folder").fill(harbour.root);
  await expect(dialog.getByRole("checkbox", { name: "Claude Code", exact: true })).toBeChecked();
  await expectSound(page);
  await button(dialog, "Add and see the plan").click();
  await expect(dialog.getByText("1 file to create, for Claude Code.")).toBeVisible();
  expect(harbour.list(".claude/agents")).toEqual(["own.md"]);
  await carryOut(page, "Install");
  expect(harbour.read(FILE)).toBe(first);
  await expect(page.getByText("and installed in 1 target.")).toBeVisible();

  await studio.seed({ "freight.md": second });
  await studio.giveCases("freight");
  await studio.cli("evaluate", "freight");
  await studio.cli("publish", "freight");
  await open(page, "/");
  await expect(page.getByText("freight v1 → v2")).toBeVisible();
  await open(page, "/agents/freight/ship");
  await expect(page.getByText("Live is v2")).toBeVisible();
  await expectSound(page);
  await button(page, "Upgrade 1 target").click();
  await expect(dialog.getByText("signed contract")).toBeVisible();
  await expectSound(page);
  await carryOut(page, "Upgrade");
  expect(harbour.read(FILE)).toBe(second);

  await open(page, "/targets/harbour");
  await chooseFromMenu(page, "Actions for freight", "Roll back");
  await carryOut(page, "Roll back");
  expect(harbour.read(FILE)).toBe(first);
  await expect(button(page, "Upgrade all (1)")).toBeVisible();
  await expectSound(page);

  await chooseFromMenu(page, "More actions", "Remove target");
  await expect(page.getByRole("heading", { name: "Nowhere to install yet" })).toBeVisible();
  expect(harbour.read(FILE)).toBe(first);
  await button(page, "Undo").click();
  await page.getByRole("link", { name: /harbour.*1 behind/ }).click();
  await chooseFromMenu(page, "Actions for freight", "Uninstall");
  await carryOut(page, "Uninstall");
  expect(harbour.list(".claude/agents")).toEqual(["own.md"]);
});

test("a bulk install leaves out what is refused, and asks again when its plan goes stale", async ({
  page,
  studio,
}, testInfo) => {
  const FILE = ".claude/agents/ocean.md";
  const harbour = project(testInfo, { [FILE]: "Notes of my own.\n" });
  const dialog = page.getByRole("dialog");
  await studio.seed({ "ocean.md": agentFile("ocean"), "rail.md": agentFile("rail") }, "--adopt");
  await studio.seed({ "air.md": agentFile("air") });
  await open(page, "/targets?add=folder");
  await field(dialog, "Folder").fill(harbour.root);
  await page.keyboard.press("Enter");
  await expect(page.getByText("Nothing is installed here yet.")).toBeVisible();

  await open(page, "/agents");
  await page.getByRole("checkbox", { name: "Select this page" }).check();
  await button(page, "Install…").click();
  await button(dialog, /^harbour/).click();
  await expect(button(dialog, "Install")).toBeDisabled();
  await button(dialog, "Leave it out").click();
  await expect(dialog.getByRole("heading", { name: "Install 2 designs to harbour" })).toBeVisible();
  await button(dialog, /^ocean/).click();
  await expect(dialog.getByText("Notes of my own.")).toBeVisible();
  await expect(button(dialog, "Install")).toBeDisabled();
  await dialog.getByRole("checkbox").check();

  harbour.write(FILE, "Newer notes.\n");
  await button(dialog, "Install").click();
  await expect(dialog.getByText("Something changed since the plan was made.")).toBeVisible();
  await expect(dialog.getByText("Newer notes.")).toBeVisible();
  await expect(dialog.getByRole("checkbox")).not.toBeChecked();
  expect(harbour.list(".claude/agents")).toEqual(["ocean.md"]);
  await expectSound(page);

  await dialog.getByRole("checkbox").check();
  await carryOut(page, "Install");
  expect(harbour.list(".claude/agents")).toEqual(["ocean.md", "rail.md"]);
  expect(harbour.read(FILE)).toBe(agentFile("ocean"));
});
