import { createAccount, emailOf, expect, invite, PASSWORD, setUp, signIn, test } from "./people";
import { expectSoundInEveryLook } from "./soundness";
import { agentFile, test as alone, button, field, open, SWEEP } from "./studio";

const alert = (page) => page.getByRole("main").getByRole("alert");

alone(
  "the first owner inherits the studio, which then stays shut without --url",
  async ({ page, studio }) => {
    await studio.seed({ "tides.md": agentFile("tides") }, "--adopt");
    await open(page, "/sign-in?next=/settings/members");
    await expect(page.getByText("You are working alone")).toBeVisible();
    await page.goto("about:blank");

    await studio.restart({ team: true });
    await open(page, "/agents/tides");
    await expect(page).toHaveURL("/setup");
    await page.getByLabel("Setup code").fill("00000-00000-00000-00000");
    await page.getByLabel("Your name").fill("Owner");
    await page.getByLabel("Email address").fill(emailOf("Owner"));
    await page.getByLabel("Password").fill(PASSWORD);
    await button(page, "Create the owner").click();
    await expect(alert(page)).toContainText("That is not the setup code.");
    await setUp(page, studio.setupCode());
    await expect(page.getByText("1 agent in this studio.")).toBeVisible();
    await page.goto("about:blank");

    await studio.restart({ team: false });
    expect(studio.setupCode()).toBeNull();
    await open(page, "/settings/members");
    await expect(page.getByText("The only owner")).toBeVisible();
    await page.context().clearCookies();
    await open(page, "/agents/tides");
    await expect(page).toHaveTitle("Sign in · Muster");
  },
);

test("signing in returns to the page that was asked for, and never to another site", async ({
  page,
  studio,
  stranger,
}) => {
  await page.close();
  await studio.seed({ "tides.md": agentFile("tides") });
  const visitor = await stranger();
  await open(visitor, "/agents/tides/hosts?host=codex#top");
  await signIn(visitor, "Owner", "not the password");
  await expect(alert(visitor)).toContainText("The address or the password is wrong.");
  await signIn(visitor, "Owner");
  await expect(visitor).toHaveURL("/agents/tides/hosts?host=codex#top");

  await open(visitor, "/settings/account");
  await button(visitor, "Sign out").click();
  await visitor.waitForURL(/\/sign-in/);
  await open(visitor, "/sign-in?next=//127.0.0.1:1");
  await signIn(visitor, "Owner");
  await expect(visitor).toHaveURL("/");
});

test.describe("on a server that has seen no guess", () => {
  test.use({ ownServer: true });

  test("guesses are limited, whatever X-Forwarded-For says", async ({ page, stranger }) => {
    await page.close();
    const visitor = await stranger();
    await open(visitor, "/sign-in");
    for (let guess = 1; guess <= 21; guess++) {
      const forged = `192.0.2.${guess}`;
      await visitor.setExtraHTTPHeaders({ "x-forwarded-for": forged, "x-muster-peer": forged });
      await Promise.all([
        visitor.waitForResponse("**/sign-in"),
        signIn(visitor, `Unknown ${guess}`),
      ]);
      await expect(alert(visitor)).toContainText(guess > 20 ? "too many attempts" : "is wrong");
    }
  });
});

test("a member is invited, given another role, removed and invited again", async ({
  page,
  studio,
  stranger,
}) => {
  await studio.seed({ "tides.md": agentFile("tides") });
  const link = await invite(page.context(), "viewer", "Reader");
  const reader = await stranger();
  await open(reader, link);
  await createAccount(reader, "Reader", "Join");
  await expect(reader.getByRole("link", { name: /New|Design a|Import/ })).toHaveCount(0);
  await open(reader, "/agents/tides");
  await expect(field(reader, "Description")).toBeDisabled();
  await open(reader, "/settings");
  await expect(reader.getByRole("combobox")).toHaveCount(0);
  await open(reader, "/import");
  await expect(reader.getByText("Only editors add designs")).toBeVisible();
  await open(reader, link);
  await expect(reader.getByRole("heading")).toHaveText("This invitation no longer works");

  await open(page, "/settings/members");
  await page.getByLabel("Role of Reader").selectOption("editor");
  await expect(async () => {
    await open(reader, "/agents/tides");
    await expect(field(reader, "Description")).toBeEnabled({ timeout: 1_000 });
  }).toPass();
  await open(reader, "/settings/members");
  await expect(reader.getByRole("main")).not.toContainText(emailOf("Owner"));

  await button(page, "Remove Reader").click();
  await button(page.getByRole("dialog"), "Remove").click();
  await expect(page.getByRole("heading", { name: "1 member" })).toBeVisible();
  await reader.getByRole("link", { name: "Agents" }).click();
  await expect(reader).toHaveURL("/sign-in?next=%2Fagents");
  await open(reader, await invite(page.context(), "reviewer", "Reader"));
  await createAccount(reader, "Reader", "Join");
});

test("a member changes their name and password, and the command line resets it", async ({
  page,
  studio,
}) => {
  await open(page, "/settings/account");
  await page.getByLabel("Your name").fill("Founder");
  await button(page, "Change name").click();
  await expect(page.getByRole("link", { name: "Your account: Founder" })).toBeVisible();
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("another password");
  await button(page, "Change password").click();
  await expect(page.getByText("Your password is changed")).toBeVisible();

  const { password } = await studio.cli("reset-password", emailOf("Owner"));
  await open(page, "/settings/account");
  await signIn(page, "Owner", password);
  await expect(page).toHaveURL("/settings/account");
});

test("the pages for accounts pass axe and fit the screen", SWEEP, async ({ page, join }) => {
  test.slow();
  await join("reviewer", "Reviewer with a name that runs on and on");
  const link = await invite(page.context(), "viewer", "Reader");
  for (const url of [link, "/invitation/invented", "/settings/members"]) {
    await open(page, url);
    await expectSoundInEveryLook(page);
  }
  await button(page, "Invite").click();
  await expectSoundInEveryLook(page);
  await page.getByRole("dialog").getByLabel("Name").fill("Author");
  await button(page, "Create link").click();
  await expect(field(page, "Invitation link")).toBeFocused();
  await expectSoundInEveryLook(page);

  await page.goto("about:blank");
  await page.context().clearCookies();
  await open(page, "/sign-in");
  await signIn(page, "Unknown");
  await expect(alert(page)).toBeVisible();
  await expectSoundInEveryLook(page);
});
