import { strFromU8, unzipSync } from "fflate";
import { SUPPORT_EMAILS } from "../test/support-emails";
import { setUp } from "./people";
import { comeIn, share } from "./share-links";
import { expectSound } from "./soundness";
import {
  button,
  chooseFromMenu,
  download,
  expect,
  field,
  open,
  reload,
  saved,
  test,
  watch,
} from "./studio";
import { answer } from "./team-answers";

const TEAM = "/teams/customer-support-emails";
const TO_BILLING = "Front Desk Agent › Handoff to Billing Clerk";
/** A comparison, a field's path, or a line of YAML. */
const SYNTAX = /[=<>]=| AND |\b(?:flags|triage|email|approval)\.\w|roleType:/;

async function expectPlain(page) {
  expect(await page.getByRole("main").innerText()).not.toMatch(SYNTAX);
}

test("an operations manager builds a support team, has it reviewed by link, and publishes it", async ({
  page,
  studio,
  browser,
  viewport,
}) => {
  test.slow();
  await test.step("seven answers become a team", async () => {
    await open(page, "/");
    await page.getByRole("link", { name: /^Design a team/ }).click();
    await button(page, "Propose a team").click();
    await expect(page.getByText("This needs an answer.")).toHaveCount(7);

    await answer(page, SUPPORT_EMAILS);
    await button(page, "Propose a team").click();
    await expect(page.getByRole("list", { name: "Proposed members" })).toContainText(
      "checks the account and issues the refund",
    );
    await reload(page);
    await button(page, "Next: Members").click();
    await expect(field(page, "Soul")).toHaveValue(/## Personality/);
    await button(page, "Next: Handoffs").click();
    await expect(page.getByRole("combobox", { name: "Hand to" }).first()).toBeVisible();
    await expectPlain(page);
    await button(page, "Next: Summary").click();
    await expect(page.getByRole("table", { name: "Escalations" })).toContainText(
      "email amount is over 500 and approval is awaited",
    );
    await expect(page.getByRole("table", { name: "Escalations" })).toContainText(
      "the process owner, on email",
    );
    await field(page, "Minutes each, now").fill("30");
    await expect(page.getByRole("region", { name: "Estimated impact" })).toContainText(
      "30 min × 200 a day ÷ 60 = 100 hours a day",
    );
    await expectPlain(page);
    await button(page, /^Confirm \d+ routes and create/).click();
    await expect(page.getByText("Every rule holds")).toBeVisible();
  });

  const link = await test.step("sharing says how to let a colleague in", async () => {
    await button(page, "Share").click();
    const dialog = page.getByRole("dialog");
    await expect(dialog).toContainText("A colleague cannot open these links yet.");
    await dialog.getByText("How to open it to them").click();
    await expect(dialog.getByText(/looks after your servers/)).toBeVisible();
    await expectSound(page);

    await page.goto("about:blank");
    await studio.restart({ team: true });
    await open(page, "/setup");
    await setUp(page, studio.setupCode());
    await open(page, TEAM);
    return share(page, { access: "comment" });
  });

  const elsewhere = await browser.newContext({ viewport });
  const problems = watch(elsewhere, studio.url);
  const colleague = await elsewhere.newPage();
  const thread = (on) => on.getByRole("article", { name: `Thread on ${TO_BILLING}` });

  await test.step("the colleague comments on a handoff, and corrects themselves", async () => {
    await comeIn(colleague, link, "Colleague");
    await field(colleague, "Comment on the whole design").fill("Wrong team, sorry.");
    await colleague.keyboard.press("Control+Enter");
    await button(colleague, "Delete").click();
    await button(colleague, "Delete for good").click();
    await expect(colleague.getByRole("article")).toHaveCount(0);

    await button(colleague, `Comment on ${TO_BILLING}`).click();
    await field(colleague, `Comment on ${TO_BILLING}`).fill("Sign-off starts at $5.");
    await colleague.keyboard.press("Control+Enter");
    await button(thread(colleague), "Edit").click();
    await field(colleague, "Your comment").fill("Sign-off starts at $50.");
    await button(colleague, "Save").click();
    await expect(thread(colleague)).toContainText(/edited.*Sign-off starts at \$50\./);
    await expectPlain(colleague);
    await expectSound(colleague);
  });

  await test.step("the manager moves the limit, and accepts the routes that it changes", async () => {
    await button(page, /^Handoff from front-desk-agent to billing-clerk/).click();
    await page.getByRole("textbox", { name: /^When, .*: value$/ }).fill("$50");
    await expect(page.getByText("1 other rule still uses 500.")).toBeVisible();
    await expect(page.getByRole("region", { name: "Findings" })).toContainText(
      "“email amount” above 50 and up to 500",
    );
    await expectPlain(page);
    await expectSound(page);
    await button(page, "Use 50 there too").click();
    await expect(page.getByText("Every rule holds")).toBeVisible();

    await page.getByRole("link", { name: /confirmed routes? ha(s|ve) changed/ }).click();
    await expect(page.getByRole("region", { name: "Failing" })).toContainText("Billing Clerk");
    await expectPlain(page);
    await button(page, /^Accept \d+ new route/).click();
    await expect(page.getByRole("region", { name: "Failing" })).toHaveCount(0);
    await saved(page);

    await page.getByRole("link", { name: "Comments 1" }).click();
    await expect(thread(page)).toContainText(/It said:.*at most 500.*\$50/s);
    await expect(button(thread(page), "Edit")).toHaveCount(0);
    await button(thread(page), "Resolve").click();
    await expect(thread(colleague)).toContainText("Resolved");
    await expect(colleague.getByText("email amount is at most 50 ")).toBeVisible();
  });
  await elsewhere.close();
  expect(problems).toEqual([]);

  await test.step("the team is published, and its bundle is sound", async () => {
    await button(page, "Build version").click();
    await button(page.getByRole("dialog"), "Build").click();
    await button(page, "Evaluate version 2").click();
    await button(page, "Publish version 2").click();
    await expect(button(page, "Install")).toBeVisible();
    await chooseFromMenu(page, "More actions", "Export");
    const files = unzipSync((await download(page, "Download zip")).bytes);
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining(
        ["team-config.yaml", "agents/manager/prompt.md", "workflow.md", "test-scenarios.yaml"].map(
          (name) => `agent-team/${name}`,
        ),
      ),
    );
    const folder = studio.write(
      Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, strFromU8(bytes)])),
    );
    expect((await studio.check(folder)).findings).toEqual([]);
    expect((await studio.cli("list")).designs).toMatchObject([
      { kind: "team", stage: "published", live: 2 },
    ]);
  });
});
