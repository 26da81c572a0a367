import { expectSound } from "./soundness";
import { button, expect, field, open, test } from "./studio";

const AGENTS = {
  "db-expert": "Tunes slow Postgres queries and reviews schema migrations.",
  "migration-checker":
    'Reviews Postgres schema migrations for slow queries. TRIGGER for "schema migrations", "table locks".',
  gardener: "Prunes apple trees and plans vegetable beds.",
  "qa-engineer": "Writes regression suites.",
};
const FILES = Object.fromEntries(
  Object.entries(AGENTS).map(([name, description]) => [
    `${name}.md`,
    `---\nname: ${name}\ndescription: ${description}\n---\n\nBe brief.\n`,
  ]),
);

const region = (page, name) => page.getByRole("region", { name, exact: true });

test("an empty roster says how to get one", async ({ page }) => {
  await open(page, "/");
  await page.getByRole("link", { name: "Roster", exact: true }).click();
  await expect(page.getByRole("heading", { name: "No agent is live yet" })).toBeVisible();
  await expectSound(page);
});

test("an overlap is found on the map, and a clause waits in the draft until undone", async ({
  page,
  studio,
}) => {
  await studio.seed(FILES, "--adopt");
  await open(page, "/roster");
  await expect(region(page, "Overlapping nobody")).toContainText("gardener");
  await expect(region(page, "Who overlaps whom")).toContainText("Lexical method");

  await button(page, /^db-expert overlaps migration-checker/).press("Enter");
  await expect(page).toHaveURL(/agent=db-expert/);
  await button(page, "See why").press("Enter");
  const side = region(page, "Worst pairs").getByRole("group", { name: "db-expert" });
  await expect(side.getByRole("mark").filter({ hasText: "Postgres" })).toBeVisible();
  await expectSound(page);

  await expect(side).toContainText("DO NOT TRIGGER for: table locks");
  await button(side, "Preview").click();
  await field(page, "Topic").fill("schema migrations");
  await expect(region(page, "Description")).toContainText(
    "for: schema migrations (migration-checker)",
  );
  await expect(page.getByRole("table", { name: "Both agents' cases" })).toBeVisible();
  await expectSound(page);
  await button(page, "Add to the draft").click();
  await expect(side.getByRole("link", { name: "Evaluate and publish" })).toBeVisible();
  expect(await studio.draftText("db-expert")).toContain("DO NOT TRIGGER for: schema migrations");

  await open(page, page.url());
  await button(side, "Undo").click();
  await expect(button(side, "Add clause")).toBeVisible();
  expect(await studio.draftText("db-expert")).toBe(FILES["db-expert.md"]);
  await button(side, "Add clause").click();
  await expect(page.getByText("Clause waiting")).toBeVisible();
});

test("a prompt shows who gets it and a team to start from, on a phone in the dark", async ({
  page,
  studio,
}) => {
  await studio.seed(FILES, "--adopt");
  await page.setViewportSize({ width: 390, height: 800 });
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, "/roster?prompt=Who+won+the+cup");
  await expect(page.getByRole("heading", { name: "Nobody gets it" })).toBeVisible();

  await field(page, "Prompt").fill("Tune slow Postgres queries");
  await expect(page.getByRole("heading", { name: "db-expert gets it" })).toBeVisible();
  await expect(page).toHaveURL(/prompt=Tune/);
  await expect(region(page, "Recommended team")).toContainText("Work on code needs a tester.");
  await expectSound(page);

  await button(page, "Start a team from these").click();
  await expect(page).toHaveURL(/teams\/db-expert-team/);
});
