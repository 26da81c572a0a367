import fs from "node:fs";
import { expectSound } from "./soundness";
import {
  agentFile,
  button,
  chooseFromMenu,
  expect,
  field,
  open,
  reload,
  saved,
  test,
} from "./studio";
import { SOUND_PARCEL_DESK } from "./team-files";

const list = (page) => page.getByRole("region", { name: "Cases", exact: true });

test("a case is written, mended, duplicated, removed and brought back", async ({
  page,
  studio,
}) => {
  await studio.seed({ "ocean.md": agentFile("ocean") });
  await open(page, "/agents/ocean/cases");
  await expectSound(page);
  await button(page, "Add a case").click();
  await expect(field(page, "Input")).toBeFocused();
  await page.keyboard.type("Audit invoice 4411");
  await page.getByLabel("Kind of assertion 1").selectOption("Matches pattern");
  await field(page, "Value of assertion 1").fill("(tariff");
  await expect(page.getByText("The pattern is not a regular expression")).toBeVisible();
  await expect(button(page, "1 to mend")).toBeVisible();
  await expectSound(page);
  await field(page, "Value of assertion 1").fill("tariff \\d+");
  await page.getByLabel("Tool of canned result 1").fill("Read");
  await field(page, "Text of canned result 1").fill("Tariff 7");
  await saved(page);

  await reload(page);
  await expect(field(page, "Text of canned result 1")).toHaveValue("Tariff 7");
  await expect(page.getByRole("link", { name: "Try it" })).toHaveAttribute(
    "href",
    /\/agents\/ocean\/playground\?case=case-/,
  );
  await button(page, "Duplicate the case").click();
  await expect(field(page, "Name")).toHaveValue("Audit invoice 4411 (copy)");
  await button(page, "Remove the case").click();
  await expect(list(page).getByRole("listitem")).toHaveCount(1);
  await button(page, "Undo").click();
  await expect(list(page).getByRole("listitem")).toHaveCount(2);
});

test("a team takes 200 cases from a spreadsheet, and gives them back", async ({ page, studio }) => {
  await studio.seed({ "desk.yaml": SOUND_PARCEL_DESK });
  const [{ name }] = (await studio.cli("list")).designs;
  await open(page, `/teams/${name}/cases`);
  const rows = Array.from({ length: 200 }, (_, at) => `p${at};Where is parcel ${at}?;depot ${at}`);
  const csv = ["Parcel cases", "ID;Question;Must contain", ...rows, "bad;;late"].join("\r\n");
  const choose = (buffer) =>
    page.getByLabel("Choose a file").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });

  await button(page, "Import").click();
  await choose(Buffer.from(csv));
  await expect(page.getByRole("dialog")).toContainText("Line 203: The row has no input.");
  await expectSound(page);
  await button(page, "Add 200 cases").click();
  await saved(page);

  await open(page, `/teams/${name}/cases?case=p150`);
  await expect(field(page, "Input")).toHaveValue("Where is parcel 150?");
  await list(page).getByRole("button", { name: "parcel 150" }).press("ArrowDown");
  await expect(page).toHaveURL(/case=p151/);
  await page.getByLabel("Search the cases").fill("DEPOT 199");
  await expect(list(page).getByRole("listitem")).toHaveCount(1);
  await page.setViewportSize({ width: 390, height: 800 });
  await expectSound(page);

  const downloading = page.waitForEvent("download");
  await chooseFromMenu(page, "Download the cases", "Download as CSV");
  const file = await (await downloading).path();
  await button(page, "Import").click();
  await choose(fs.readFileSync(file));
  await expect(page.getByRole("dialog")).toContainText("No new cases, 200 already there.");
});
