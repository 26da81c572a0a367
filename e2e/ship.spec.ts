import { carryOut, project } from "./project";
import { expectSound } from "./soundness";
import { agentFile, button, expect, field, open, test } from "./studio";

test("a bulk install leaves out what is refused, and asks again when its plan goes stale", async ({
  page,
  studio,
}, testInfo) => {
  const FILE = ".claude/agents/ocean.md";
  const harbour = project(testInfo.outputPath("harbour"), { [FILE]: "Notes of my own.\n" });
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
