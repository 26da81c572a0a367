import { expect, signIn, test } from "./people";
import { comeIn, share } from "./share-links";
import { violationsIn } from "./soundness";
import { agentFile, button, field, open, reload, saved } from "./studio";

test.use({ expectedErrors: /ERR_INTERNET_DISCONNECTED|Failed to fetch|status of 401/ });

const CREW = `muster: 1
kind: team
name: desk
description: Answers freight claims.
coordinator: intake
members:
  - id: intake
    role: Intake
    description: Sorts each claim.
  - id: triage
    role: Triage
    description: Ranks each claim.
  - id: adjuster
    role: Adjuster
    description: Settles a claim.
`;

const words = (prefix, count) =>
  Array.from({ length: count }, (_, at) => ` ${prefix}${at}`).join("");
const typeIn = (page, text) => page.keyboard.type(text, { delay: 40 });
const selectedIn = (control) =>
  control.evaluate(({ value, selectionStart, selectionEnd }) =>
    value.slice(selectionStart, selectionEnd),
  );
const source = (page) => page.locator(".view-lines");

/** The owner and an author, each of whom has heard of the other. */
async function meet(page, join, url, authorUrl = url) {
  const author = await join("editor", "Author");
  await Promise.all([open(page, url), open(author, authorUrl)]);
  await expect(button(page, /Also here: Author/)).toBeVisible();
  await expect(button(author, /Also here: Owner/)).toBeVisible();
  return author;
}

for (const { kind, file, url, name } of [
  {
    kind: "an agent",
    file: { "ocean.md": agentFile("ocean") },
    url: "/agents/ocean",
    name: "Prompt",
  },
  { kind: "a team", file: { "desk.muster.yaml": CREW }, url: "/teams/desk", name: "Description" },
]) {
  test(`two people type in one line of ${kind}, one goes offline, and every character survives`, async ({
    page,
    join,
    studio,
  }) => {
    await studio.seed(file);
    const author = await meet(page, join, url);
    const before = (await field(page, name).inputValue()).trimEnd();
    for (const who of [page, author]) {
      await field(who, name).focus();
      await field(who, name).evaluate(
        (control, end) => control.setSelectionRange(end, end),
        before.length,
      );
    }
    await expect(page.getByText("Also in this field: Author")).toBeVisible();

    await Promise.all([typeIn(page, words("own", 8)), typeIn(author, words("aut", 8))]);
    await author.context().setOffline(true);
    await Promise.all([typeIn(page, words("here", 8)), typeIn(author, words("away", 8))]);
    await expect(author.getByText(/Your text is kept in this browser/)).toBeVisible();
    await expect(field(page, name)).not.toHaveValue(/away/);
    await author.context().setOffline(false);
    await Promise.all([typeIn(page, words("on", 8)), typeIn(author, words("back", 8))]);
    await Promise.all([saved(page), saved(author)]);

    const owners = words("own", 8) + words("here", 8) + words("on", 8);
    const authors = words("aut", 8) + words("away", 8) + words("back", 8);
    const either = [before + owners + authors, before + authors + owners];
    await reload(author);
    for (const who of [page, author]) {
      await expect(async () =>
        expect(either).toContain((await field(who, name).inputValue()).trim()),
      ).toPass({ timeout: 15_000 });
      await expect(button(who, "Compare and choose")).toBeHidden();
    }
  });
}

test("others' saves move no selection, in a field or in the source, and end no composition", async ({
  page,
  join,
  studio,
}) => {
  await studio.seed({ "ocean.md": agentFile("ocean") });
  const author = await meet(page, join, "/agents/ocean");
  const prompt = field(page, "Prompt");
  async function authorWraps(word) {
    await field(author, "Prompt").fill(
      `${word}\n${(await field(author, "Prompt").inputValue()).trim()} ${word}`,
    );
    await saved(author);
  }

  await prompt.focus();
  await prompt.evaluate((control) => {
    const start = control.value.indexOf("invoice");
    control.setSelectionRange(start, start + "invoice".length);
  });
  await authorWraps("One.");
  await expect(prompt).toHaveValue(/^One\..*One\./s);
  expect(await selectedIn(prompt)).toBe("invoice");

  const keyboard = await page.context().newCDPSession(page);
  const compose = (text) =>
    keyboard.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await compose("fa");
  await expect(field(author, "Prompt")).toHaveValue(/each fa line/);
  await authorWraps("Two.");
  await compose("fapiao");
  await keyboard.send("Input.insertText", { text: "发票" });
  await expect(prompt).toHaveValue(/^Two\..*each 发票 line.*Two\./s);

  await page.getByRole("radio", { name: "Source" }).click();
  await page.locator(".view-line", { hasText: "Freight" }).click();
  await page.keyboard.press("End");
  await page.keyboard.press("ControlOrMeta+Shift+ArrowLeft");
  await expect(field(author, "Prompt")).toHaveValue(/发票/);
  await authorWraps("Three.");
  await expect(source(page)).toContainText("Three.");
  await page.keyboard.type("check ");
  await compose("he");
  await expect(field(author, "Prompt")).toHaveValue(/check he/);
  await authorWraps("Four.");
  await compose("hedui");
  await keyboard.send("Input.insertText", { text: "核对" });
  await expect(source(page)).toContainText("Four.");
  await expect(field(author, "Prompt")).toHaveValue(/^Four\..*# Freight check 核对\n.*Four\./s);
});

test("a member's form stays open under the cursor when another member is removed", async ({
  page,
  join,
  studio,
}) => {
  await studio.seed({ "desk.muster.yaml": CREW });
  const author = await meet(page, join, "/teams/desk?part=members.2", "/teams/desk?view=source");
  await field(page, "Description").press("ControlOrMeta+End");
  await page.keyboard.type(" Fairly");
  await expect(source(author)).toContainText("Fairly");

  await author.locator(".view-line", { hasText: /id:.triage/ }).click();
  for (const key of [
    "Home",
    "Home",
    "Shift+ArrowDown",
    "Shift+ArrowDown",
    "Shift+ArrowDown",
    "Delete",
  ])
    await author.keyboard.press(key);
  await expect(page).toHaveURL(/part=members\.1/);
  await page.keyboard.type(" and fast.");
  await expect(field(page, "Description")).toHaveValue("Settles a claim. Fairly and fast.");
});

test("offline edits outlive their tab, and merge after hundreds of other saves", async ({
  page,
  join,
  studio,
}) => {
  await studio.seed({ "ocean.md": agentFile("ocean") });
  const author = await meet(page, join, "/agents/ocean");
  const context = author.context();
  await context.setOffline(true);
  await field(author, "Description").press("ControlOrMeta+End");
  await author.keyboard.type(" Typed at sea.");
  await expect(author.getByText(/Your text is kept in this browser/)).toBeVisible();
  await author.close();

  const route = "/api/designs/ocean/draft";
  let { revision, content } = (await (await page.request.get(route)).json()).value;
  await page.goto("about:blank");
  for (let count = 1; count <= 210; count++) {
    content.files[0].text += `Step ${count}.\n`;
    const answer = await page.request.put(route, { data: { baseRevision: revision, content } });
    revision = (await answer.json()).value.revision;
  }

  await context.setOffline(false);
  const again = await context.newPage();
  await open(again, "/agents/ocean");
  await expect(field(again, "Description")).toHaveValue(/Typed at sea/);
  await expect(field(again, "Prompt")).toHaveValue(/Step 210/);
  await saved(again);
  expect(await studio.draftText("ocean")).toMatch(/Typed at sea.*Step 210/s);
  await expect(button(again, "Compare and choose")).toBeHidden();
});

test("two wordings of the same words are both shown, to both people", async ({
  page,
  join,
  studio,
}) => {
  await studio.seed({ "ocean.md": agentFile("ocean") });
  const author = await meet(page, join, "/agents/ocean");
  await author.context().setOffline(true);
  await field(author, "Description").fill("Audits air freight. Use when a waybill is disputed.");
  await field(page, "Description").fill(
    "Audits sea freight. Use when a bill of lading is disputed.",
  );
  await saved(page);
  await author.context().setOffline(false);

  await expect(button(author, "Compare and choose")).toBeVisible();
  await button(page, /Also here/).click();
  expect(await violationsIn(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await button(page, "Compare and choose").click();
  await expect(page.getByRole("dialog")).toContainText(/bill of lading.*waybill/);
  await button(page, "Use the second").click();
  await expect(field(author, "Description")).toHaveValue(/waybill/);
  await expect(button(author, "Compare and choose")).toBeHidden();
});

test("a sign-in that has ended keeps the text, and saves it after the next", async ({
  page,
  context,
  studio,
}) => {
  await studio.seed({ "ocean.md": agentFile("ocean") });
  await open(page, "/agents/ocean");
  await page.waitForLoadState("networkidle");
  await context.clearCookies();
  await field(page, "Prompt").fill("Typed after the sign-in ended.");
  await expect(page.getByText(/Your sign-in has ended.*Your text is kept/)).toBeVisible();

  const tab = await context.newPage();
  await open(tab, await page.getByRole("link", { name: /Sign in again/ }).getAttribute("href"));
  await signIn(tab, "Owner");
  await tab.waitForURL(/agents\/ocean/);
  await page.evaluate(() => window.dispatchEvent(new Event("focus")));
  await saved(page);
  await expect(field(tab, "Prompt")).toHaveValue(/Typed after the sign-in ended/);
});

test("a guest edits along until their link is revoked", async ({ page, stranger, studio }) => {
  await studio.seed({ "ocean.md": agentFile("ocean") });
  await open(page, "/agents/ocean");
  const guest = await stranger();
  await comeIn(guest, await share(page, { access: "edit" }), "Guest", "edit");
  await field(guest, "Prompt").fill("Written by a guest.");
  await expect(field(page, "Prompt")).toHaveValue(/Written by a guest/);
  await expect(button(page, /Also here: Guest.* in Prompt/)).toBeVisible();

  await button(page, "Share").click();
  await button(page.getByRole("dialog"), /Revoke/)
    .first()
    .click();
  await expect(field(guest, "Prompt")).toBeHidden();
  await expect(page.getByText("Also in this field")).toBeHidden();
});

test("eight open tabs leave the browser connections to save with", async ({
  page,
  context,
  studio,
}) => {
  await studio.seed({ "ocean.md": agentFile("ocean") });
  await open(page, "/agents/ocean");
  let last = page;
  for (let count = 1; count < 8; count++) {
    last = await context.newPage();
    await open(last, "/agents/ocean");
  }
  await field(last, "Prompt").fill("Typed in the eighth tab.");
  await saved(last);
  await field(page, "Name").click();
  await expect(field(page, "Prompt")).toHaveValue(/eighth tab/);
});
