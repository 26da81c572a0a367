import { expect, test } from "./people";
import { expectSound } from "./soundness";
import { agentFile, button, field, open, reload, saved } from "./studio";

const RULES = Array.from({ length: 12 }, (_, at) => `Rule ${at + 1}: keep the receipt.`);
const CARD = "You compare each invoice line with the rate card.";
const PROMPT = ["# Freight audit", "", CARD, "Flag any surcharge.", "", ...RULES].join("\n");
const COMMENTS = "/agents/ocean/comments";

const seed = (studio, ...flags) =>
  studio.seed({ "ocean.md": agentFile("ocean", { prompt: `${PROMPT}\n` }) }, ...flags);
const thread = (page, subject) =>
  page.getByRole("article", { name: `Thread on ${subject}`, exact: true });

async function comment(page, subject, text) {
  if (subject !== "the whole design") await button(page, `Comment on ${subject}`).click();
  await field(page, `Comment on ${subject}`).fill(text);
  await page.keyboard.press("Control+Enter");
  await expect(thread(page, subject)).toBeVisible();
}

async function rewritePrompt(page, prompt) {
  await open(page, "/agents/ocean");
  await field(page, "Prompt").fill(prompt);
  await saved(page);
}

test("a suggestion made by keyboard follows its lines into the draft", async ({
  page,
  studio,
  join,
}) => {
  test.slow();
  await seed(studio);
  const reviewer = await join("reviewer", "Reviewer");
  await open(reviewer, COMMENTS);
  const file = reviewer.getByRole("region", { name: /ocean\.md/ });
  await expect(file.locator("button[tabindex='0']")).toHaveCount(1);
  await button(reviewer, "Comment on line 8").focus();
  for (const key of ["ArrowDown", "Shift+ArrowDown", "Enter"]) await reviewer.keyboard.press(key);
  await reviewer.keyboard.type("Shorter, @ow");
  await expect(reviewer.getByRole("option")).toHaveText(["Owner"]);
  await reviewer.keyboard.press("Enter");
  await expect(field(reviewer, "Comment on lines 9–10")).toHaveValue("Shorter, @Owner ");

  await rewritePrompt(page, `Be exact.\n\n${PROMPT}`);
  await expect(field(reviewer, "Comment on lines 11–12")).toBeFocused();
  await reviewer.keyboard.type("<b>please</b>");
  await reload(reviewer);
  await expect(field(reviewer, "Comment on lines 11–12")).toHaveValue(/@Owner <b>please/);
  await button(reviewer, "Suggest a change").click();
  await reviewer.getByLabel("Suggested text").fill("You compare each line with the tariff.");
  await button(file, "Comment").click();
  await expect(thread(reviewer, "lines 11–12")).toContainText("Shorter, @Owner <b>please</b>");
  await expect(button(reviewer, "Apply suggestion")).toHaveCount(0);

  await page.getByRole("link", { name: "Comments 1" }).click();
  await button(page, "Apply suggestion").click();
  await expect(page.getByRole("link", { name: "Comments 0" })).toBeVisible();
  await expect(reviewer.getByRole("article")).toContainText("Resolved");
  expect(await studio.draftText("ocean")).toContain(
    "\n\nYou compare each line with the tariff.\n\n",
  );
});

test("a stale suggestion is refused, and a thread outlives its text", async ({ page, studio }) => {
  await seed(studio);
  await open(page, COMMENTS);
  await button(page, "Comment on line 9").click();
  await button(page, "Suggest a change").click();
  await page.getByLabel("Suggested text").fill("You compare invoices with the tariff.");
  await page.keyboard.press("Control+Enter");
  await expect(thread(page, "line 9")).toBeVisible();
  await button(page, "Comment on line 12").dragTo(button(page, "Comment on line 14"));
  await page.keyboard.type("Three rules say one thing.");
  await page.keyboard.press("Control+Enter");
  await expect(thread(page, "lines 12–14")).toBeVisible();

  await rewritePrompt(
    page,
    `# Freight audit\n\n${CARD.replace("each", "every")}\nFlag any surcharge.`,
  );
  await open(page, COMMENTS);
  await button(page, "Apply suggestion").click();
  await expect(thread(page, "line 9").getByRole("alert")).toContainText("has changed at line 9");
  const outdated = page.getByRole("region", { name: "Outdated" });
  await expect(outdated).toContainText(RULES[2]);

  await button(outdated, "Resolve").click();
  await expect(button(outdated, "Reply")).toHaveCount(0);
  const id = await outdated.getByRole("article").getAttribute("id");
  await open(page, "/");
  await open(page, `${COMMENTS}#${id}`);
  await expect(outdated.getByRole("article")).toBeInViewport();
  await button(outdated, "Reopen").click();
  await expect(page.getByRole("link", { name: "Comments 2" })).toBeVisible();
});

test("a guest reads only the threads of their link", async ({ page, studio, stranger }) => {
  await seed(studio);
  await open(page, COMMENTS);
  await comment(page, "Tools", "Between us.");
  await button(page, "Share").click();
  await page.getByLabel("Access").selectOption("comment");
  await button(page, "Create link").click();
  const link = await field(page, "Share link").inputValue();
  await page.keyboard.press("Escape");

  const guest = await stranger();
  await open(guest, `${link}?tab=comments`);
  await guest.getByLabel("Your name").fill("Visitor");
  await button(guest, "Continue").click();
  await field(guest, "Comment on the whole design").pressSequentially("@");
  await expect(guest.getByRole("option")).toHaveCount(0);
  await comment(guest, "line 9", "Which card?");

  await expect(thread(page, "line 9")).toContainText(/Guests can read this.*VisitorGuest/);
  await expect(thread(page, "Tools")).not.toContainText("Guests can read this");
  await button(thread(page, "line 9"), "Reply").click();
  await field(page, "Reply").fill("The carrier's.");
  await page.keyboard.press("Control+Enter");
  await expect(guest.getByRole("article")).toHaveText([/Which card\?.*The carrier's\./s]);
});

test("a review takes threads on removed and folded lines, and is sound when narrow", async ({
  page,
  studio,
  join,
}) => {
  await seed(studio, "--adopt");
  await join("reviewer", "Reviewer");
  await open(page, "/settings/policy");
  await page.getByLabel("Needed to publish").selectOption("1 approval");
  await expect(page.getByText("Publishing now needs 1 approval.")).toBeVisible();
  await rewritePrompt(page, PROMPT.replace("Flag any surcharge.\n", ""));
  await button(page, "Request review").click();
  await page.getByRole("checkbox", { name: "Reviewer" }).check();
  await button(page, "Send the request").click();
  await comment(page, "removed line 10", "Why does this go?");
  await button(page, /^Show \d+ unchanged lines$/)
    .last()
    .click();
  await expect(button(page, "Comment on line 13")).toBeFocused();
  await comment(page, "line 20", "# Good\n\nSee [the card](https://rates.test).");

  await page.setViewportSize({ width: 390, height: 800 });
  await reload(page);
  await expect(thread(page, "line 20")).toBeVisible();
  await comment(page, "the whole design", "Nearly there.");
  await button(page, "Comment on line 9").click();
  await page.keyboard.type("@");
  await expectSound(page);
});
