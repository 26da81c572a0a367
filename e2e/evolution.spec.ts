import fs from "node:fs";
import { expectSound } from "./soundness";
import { button, expect, field, open, test } from "./studio";

const REVIEWER = `---
name: engineering-api-contract-reviewer
description: Reviews OpenAPI diffs for breaking changes. TRIGGER for API versioning, deprecating an endpoint.
---

You review API contracts.
`;

test("history earns one role its draft, and stops another with its counts", async ({
  page,
  studio,
}) => {
  await studio.seed({ "reviewer.md": REVIEWER }, "--adopt");
  await open(page, "/roster/evolution");
  await expect(page.getByRole("heading", { name: "No history yet" })).toBeVisible();
  await expectSound(page);
  const [example] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Example file" }).click(),
  ]);
  const buffer = Buffer.from(`${fs.readFileSync(await example.path(), "utf8")}{"task": "cut\n`);
  const upload = () =>
    page
      .getByLabel("Add a log or a zip")
      .setInputFiles({ name: "may.jsonl", mimeType: "text/plain", buffer });

  await upload();
  const outcome = page.getByRole("status", { name: "Upload" });
  await expect(outcome).toContainText("Added 12 entries.");
  await expect(outcome).toContainText("may.jsonl:13");
  await expect(page.getByRole("img", { name: "Holds" })).toHaveCount(5);
  await expectSound(page);
  await upload();
  await expect(outcome).toContainText("Nothing was added. 12 entries were there already.");

  await button(page, /finops analyst/).click();
  await expect(page.getByText("falls short: 2 unrelated tasks, 3 needed.")).toBeVisible();
  await expect(button(page, "Confirm and make the draft")).toHaveCount(0);
  await page.getByRole("link", { name: "Design it yourself" }).click();
  await expect(page.getByRole("main").getByRole("textbox").first()).toHaveValue(/cloud bill/);

  await open(page, "/roster/evolution");
  await page.getByRole("checkbox", { name: /Dates show/ }).uncheck();
  await field(page, "Name").fill("localiser");
  await button(page, "Confirm and make the draft").click();
  await expect(page).toHaveURL(/\/agents\/localiser/);
  expect(await studio.draftText("localiser")).toMatch(/TRIGGER for: .*plural forms/);

  await open(page, "/roster/evolution");
  await expect(page.getByText("This role has been proposed")).toBeVisible();
  await button(page, "Remove may.jsonl").click();
  await button(page.getByRole("dialog"), "Remove").click();
  await expect(page.getByRole("heading", { name: "No history yet" })).toBeVisible();
});
