import fs from "node:fs";
import { expect, invite, test } from "./people";
import { comeIn, share } from "./share-links";
import { expectSound } from "./soundness";
import { agentFile, test as alone, button, chooseFromMenu, field, open, saved } from "./studio";
import { SOUND_PARCEL_DESK } from "./team-files";

const region = (page, name) => page.getByRole("region", { name, exact: true });
const link = (scope, name) => scope.getByRole("link", { name });
const inbox = (page) => link(page.getByRole("navigation", { name: "Studio" }), /^Inbox/);

test("a request arrives by itself, leads to what the change will do, and is then read", async ({
  page,
  join,
  studio,
}) => {
  test.slow();
  await studio.seed({ "ocean.md": agentFile("ocean") }, "--adopt");
  await studio.seed({ "ocean.md": agentFile("ocean", { extra: "tools: Read, Grep, Bash\n" }) });
  const reviewer = await join("reviewer", "Reviewer");
  await open(reviewer, "/inbox");
  await expect(reviewer.getByText("Nothing yet")).toBeVisible();

  await open(page, "/agents/ocean");
  await chooseFromMenu(page, "More actions", "Request review");
  await page.getByRole("checkbox", { name: "Reviewer" }).check();
  await button(page, "Send the request").click();
  await expect(inbox(reviewer)).toHaveAccessibleName(/1 unread/, { timeout: 40_000 });
  const request = /^Owner asked you to review version 2 of ocean/;
  await expect(link(region(reviewer, "Unread"), request)).toBeVisible();
  await expectSound(reviewer);

  await link(reviewer, request).click();
  await expect(region(reviewer, "Consequences")).toContainText("Gains Bash");
  await expect(inbox(reviewer)).toHaveAccessibleName("Inbox");
  await button(reviewer, "Approve").click();
  await expect(reviewer.getByText("Approved").first()).toBeVisible();
  await inbox(reviewer).click();
  await expect(link(region(reviewer, "Earlier"), request)).toBeVisible();

  await open(page, "/inbox");
  await expect(region(page, "Unread")).toContainText("Reviewer approved version 2 of ocean");
  await button(page, "Mark all read").click();
  await expect(region(page, "Unread")).toContainText("You have read everything.");
  await expect(inbox(page)).toHaveAccessibleName("Inbox");
});

alone("alone, the inbox appears once a guest has commented", async ({ page, context, studio }) => {
  await studio.seed({ "ocean.md": agentFile("ocean") });
  await open(page, "/agents/ocean");
  await expect(inbox(page)).toHaveCount(0);
  const guest = await context.newPage();
  await comeIn(guest, await share(page, { access: "comment" }), "Guest");
  await button(guest, "Comment on line 9").click();
  const box = guest.getByRole("textbox", { name: /^Comment on line 9/ });
  await box.fill("Which rate card?");
  await button(guest.locator("form").filter({ has: box }), "Comment").click();
  await expect(guest.getByRole("article")).toContainText("Which rate card?");

  await page.setViewportSize({ width: 390, height: 800 });
  await open(page, "/");
  await expect(region(page, "Recent activity")).toContainText("Guest (guest) commented on ocean");
  await inbox(page).click();
  await expect(region(page, "Unread")).toContainText("Which rate card?");
  await expectSound(page);
  await link(page, /^Guest \(guest\) commented on ocean/).click();
  await expect(page).toHaveURL(/\/agents\/ocean\/comments#thread-/);
});

alone(
  "a comparison says which routes change, or that only wording does",
  async ({ page, studio }) => {
    const files = { "ocean.md": agentFile("ocean"), "desk/team_config.yaml": SOUND_PARCEL_DESK };
    await studio.seed(files, "--adopt");
    await studio.seed({ "desk/team_config.yaml": SOUND_PARCEL_DESK.replaceAll("500", "750") });
    await open(page, "/teams/parcel-desk/compare");
    await expect(region(page, "Consequences")).toContainText(
      "When parcel.weight is 500, the work now goes to letters",
    );
    await expectSound(page);

    await open(page, "/agents/ocean");
    await field(page, "Prompt").fill(
      "# Freight audit\n\nYou check each invoice line against the card.",
    );
    await saved(page);
    await open(page, "/agents/ocean/compare");
    await expect(region(page, "Consequences")).toContainText("Only wording changes.");
  },
);

test("an owner filters the audit log by its URL and exports the same, and an editor may do neither", async ({
  page,
  join,
  studio,
}) => {
  await studio.seed({ "ocean.md": agentFile("ocean"), "air.md": agentFile("air") }, "--adopt");
  await invite(page.context(), "viewer", "Reader");
  const editor = await join("editor", "Author");
  await open(page, "/settings");
  await link(page, "Audit log").click();
  const rows = region(page, "Events").getByRole("listitem");
  await expect(rows.first()).toContainText("Author joined as editor");
  await expectSound(page);

  await page.getByLabel("Design").selectOption("ocean");
  await page.getByLabel("Action").selectOption("version");
  await button(page, "Filter").click();
  await expect(page).toHaveURL(/design=ocean/);
  await expect(rows).toHaveText([/Owner adopted/, /Owner built version 1 of ocean/]);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Export as CSV").click(),
  ]);
  expect(file.suggestedFilename()).toMatch(/^muster-audit-.*\.csv$/);
  const text = fs.readFileSync(await file.path(), "utf8");
  expect(text).toMatch(/^\ufeffid,time.*\r\n.*version\.adopted,ocean.*\r\n.*version\.built.*\r\n$/);

  await page.goBack();
  await expect(page.getByLabel("Design")).toHaveValue("");
  await page.setViewportSize({ width: 390, height: 800 });
  await expectSound(page);
  await open(page, "/settings/audit?from=soon");
  await expect(page.getByText(/Write the day as/)).toBeVisible();

  await open(editor, "/");
  await expect(region(editor, "Recent activity")).not.toContainText("invited");
  await open(editor, "/settings/audit");
  await expect(editor.getByText("Only an owner can read the audit log.")).toBeVisible();
  await expect(link(editor, "Audit log")).toHaveCount(0);
  expect((await editor.request.get("/api/audit/export")).status()).toBe(403);
});
