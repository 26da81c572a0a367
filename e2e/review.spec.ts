import { expect, test } from "./people";
import { comeIn, share } from "./share-links";
import { expectSoundInEveryLook } from "./soundness";
import { agentFile, test as alone, button, chooseFromMenu, field, open, saved } from "./studio";
import { PARCEL_DESK } from "./team-files";

const region = (page, name) => page.getByRole("region", { name, exact: true });
const link = (scope, name) => scope.getByRole("link", { name });
const says = (page, text) => expect(page.getByRole("main").getByText(text).first()).toBeVisible();

async function requireOneApproval(owner) {
  await open(owner, "/settings/policy");
  await owner.getByLabel("Needed to publish").selectOption("1 approval");
  await expect(owner.getByText("Publishing now needs 1 approval.")).toBeVisible();
}

async function sendRequest(page, reviewer, note = "") {
  await page.getByRole("checkbox", { name: reviewer }).check();
  await field(page, "Note").fill(note);
  await button(page, "Send the request").click();
  await page.waitForURL(/\/reviews\/\d+$/);
}

async function decide(page, decision, note) {
  await field(page, "Note with your decision").fill(note);
  await button(page, decision).click();
}

/** Opens the box for a comment on a line, and gives the form that it is in. */
async function startComment(page, line, text) {
  await button(page, `Comment on line ${line}`).click();
  const box = page.getByRole("textbox", { name: new RegExp(`^Comment on line ${line}`) });
  await box.fill(text);
  return page.locator("form").filter({ has: box });
}

test("a shared draft goes through a comment, a suggestion, requested changes, a new version and an approval to publication", async ({
  page: owner,
  join,
  stranger,
  studio,
}) => {
  test.slow();
  await studio.seed({ "ocean.md": agentFile("ocean") }, "--adopt");
  const author = await join("editor", "Author");
  const reviewer = await join("reviewer", "Reviewer");
  const guest = await stranger();
  await requireOneApproval(owner);

  await test.step("the author shares a changed draft, and a guest comments on it", async () => {
    await open(author, "/agents/ocean");
    await field(author, "Prompt").fill("# Freight audit\n\nYou compare each line with the tariff.");
    await saved(author);
    await comeIn(guest, await share(author, { access: "comment" }), "Guest");
    await button(await startComment(guest, 9, "Which tariff is meant?"), "Comment").click();
    await expect(guest.getByRole("article")).toContainText("Which tariff is meant?");
  });

  await test.step("the author asks for a review, and no door publishes without it", async () => {
    await button(author, "Request review").click();
    await sendRequest(author, "Reviewer", "Rate cards are gone.");
    await says(author, "Version 2 passed and needs 1 more approval.");
    await expect(button(author, "Approve")).toHaveCount(0);
    await expect(button(author, /Publish/)).toHaveCount(0);
    const refused = { code: 1, stdout: expect.stringContaining("not_approved") };
    await expect(studio.cli("publish", "ocean")).rejects.toMatchObject(refused);
    await open(owner, "/");
    await expect(link(owner, /^Needs 1 more approval$/)).toHaveAttribute("href", "/reviews/1");
    await open(owner, "/agents/ocean");
    await expect(button(owner, "Open the review")).toBeVisible();
  });

  await test.step("the reviewer suggests other words, and requests changes", async () => {
    await open(reviewer, "/");
    await link(region(reviewer, "Waiting on me"), /ocean/).click();
    await says(reviewer, "Rate cards are gone.");
    await expect(region(reviewer, "Evaluation")).toContainText("Evidence: checks");
    await expect(region(reviewer, "Consequences")).toBeVisible();
    await expect(reviewer.getByRole("insertion")).toHaveText("tariff");
    await expect(reviewer.getByRole("article")).toContainText("Which tariff is meant?");
    const form = await startComment(reviewer, 9, "Name it.");
    await button(form, "Suggest a change").click();
    await form.getByLabel("Suggested text").fill("You compare each line with the signed tariff.");
    await button(form, "Comment").click();
    await expect(reviewer.getByRole("article")).toHaveCount(2);
    await decide(reviewer, "Request changes", "See my suggestion.");
    await says(author, "Version 2 passed and has a request for changes from Reviewer.");
  });

  await test.step("the author applies it, and puts the new version up", async () => {
    await button(author, "Apply suggestion").click();
    await says(author, "The draft has changed since version 2");
    await button(author, "Put the draft up for review").click();
    await says(author, "Version 3 passed and has a request for changes from Reviewer.");
    await expect(region(author, "Reviewers")).toContainText(
      "Asked for changes to version 2. No decision on version 3.",
    );
    await says(guest, "signed tariff");
  });

  await test.step("the reviewer reads what changed before they can approve it", async () => {
    await says(reviewer, "Version 3 has replaced version 2 since you opened this page.");
    await expect(button(reviewer, "Approve")).toHaveCount(0);
    await link(reviewer, "See what changed").click();
    await reviewer.waitForURL("/reviews/1?since=2");
    await expect(link(reviewer, "Since my review of version 2")).toHaveAttribute("aria-current");
    await expect(reviewer.getByRole("insertion").first()).toContainText("signed");
    await decide(reviewer, "Approve", "That is clear now.");
    await says(reviewer, "Version 3 passed, is approved by Reviewer, and is ready to publish.");
    await expect(button(reviewer, /Publish/)).toHaveCount(0);
  });

  await test.step("the author publishes, which ends the review", async () => {
    await button(author, "Publish version 3").click();
    await says(reviewer, "Version 3 was published.");
    await expect(region(reviewer, "Timeline")).toContainText(
      /review of version 2.*See my suggestion.*applied a suggestion.*put version 3 up.*approved version 3.*published version 3/,
    );
    expect((await studio.cli("list")).designs).toMatchObject([{ name: "ocean", live: 3 }]);
    await open(author, "/reviews");
    await says(author, "No review is open");
    await link(author, "Ended").click();
    await expect(region(author, "Ended reviews")).toContainText("Version 3 was published.");
  });
});

test("a team's review shows its graph, takes more reviewers and is withdrawn", async ({
  page,
  join,
  studio,
}) => {
  test.slow();
  await studio.seed({ "team.yaml": PARCEL_DESK });
  await join("reviewer", "Reviewer");
  const editor = await join("editor", "Editor");
  await open(page, "/teams/parcel-desk");
  await chooseFromMenu(page, "More actions", "Request review");
  await sendRequest(page, "Reviewer");
  await says(page, "Version 1 did not pass, so it cannot be published.");
  await expect(region(page, "Team graph")).toContainText("Letters");

  await button(page, "Add reviewers").click();
  await page.getByRole("checkbox", { name: "Editor" }).check();
  await button(page, "Ask them").click();
  await expect(region(page, "Reviewers")).toContainText("Editor");

  for (const url of ["/reviews", "/reviews/1", "/settings/policy"]) {
    await open(editor, url);
    await expectSoundInEveryLook(editor);
  }
  await expect(editor.getByLabel("Needed to publish")).toBeDisabled();

  await chooseFromMenu(page, "More actions", "Withdraw the review");
  await says(page, "Version 1 was withdrawn from review.");
});

test("a viewer is offered nothing that they may not do", async ({ join, studio }) => {
  await studio.seed({ "ocean.md": agentFile("ocean") });
  await studio.giveCases("ocean");
  await studio.prepare("evaluate", "ocean");
  const viewer = await join("viewer", "Viewer");
  await open(viewer, "/");
  await expect(button(viewer, /Publish/)).toHaveCount(0);
  await open(viewer, "/agents/ocean/versions");
  await expect(button(viewer, "Export")).toBeVisible();
  await expect(button(viewer, /Publish|More actions/)).toHaveCount(0);
  await button(viewer, "Actions for version 1").click();
  await expect(viewer.getByRole("menuitem")).toHaveText(["Compare with the draft", "Export"]);
});

alone("alone, nothing speaks of reviews", async ({ page, studio }) => {
  await studio.seed({ "ocean.md": agentFile("ocean") });
  await studio.giveCases("ocean");
  await studio.prepare("evaluate", "ocean");
  await open(page, "/");
  await expect(button(page, "Publish v1")).toBeVisible();
  await expect(page.getByText(/\breview|approval/i)).toHaveCount(0);
  await open(page, "/agents/ocean");
  await button(page, "More actions").click();
  await expect(page.getByRole("menu")).not.toContainText(/review/i);
});
