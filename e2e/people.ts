import { sessionCookie } from "@/lib/server/account/session-cookie";
import { PASSWORD, seedMember } from "@/test/seed-member";
import { test as alone, button, expect, open, watch } from "./studio";

export { expect, PASSWORD };

export const emailOf = (name) => `${name.toLowerCase().replace(/[^a-z\d]+/g, ".")}@studio.test`;

/** A studio with a team, in which `page` is signed in as its owner, who is called Owner. */
export const test = alone.extend({
  team: true,

  async page({ page, studio }, provide) {
    await admit(page, studio, "owner", "Owner");
    await provide(page);
  },

  /** Gives a page in a context of its own, which is not signed in. */
  async stranger({ browser, studio, viewport, expectedErrors }, provide) {
    const opened = [];
    await provide(async () => {
      const context = await browser.newContext({ baseURL: studio.url, viewport });
      opened.push({ context, problems: watch(context, studio.url) });
      return context.newPage();
    });
    const problems = opened.flatMap(({ problems }) => problems);
    for (const { context } of opened) await context.close();
    expect(problems.filter((problem) => !expectedErrors.test(problem))).toEqual([]);
  },

  /** Gives the page of a new member, who is signed in. */
  async join({ page: _owner, studio, stranger }, provide) {
    await provide(async (role, name) => admit(await stranger(), studio, role, name));
  },
});

/** Spares a test the forms, which accounts.spec.ts fills in. */
async function admit(page, { data, url }, role, name) {
  const session = await seedMember(data, { name, email: emailOf(name), role });
  const cookie = { name: sessionCookie().name, value: encodeURIComponent(session) };
  await page.context().addCookies([{ ...cookie, url, httpOnly: true, sameSite: "Lax" }]);
  return page;
}

export async function setUp(page, code) {
  await page.getByLabel("Setup code").fill(code);
  await createAccount(page, "Owner", "Create the owner");
}

export async function invite(ownerContext, role, name) {
  const page = await ownerContext.newPage();
  await open(page, "/settings/members");
  await button(page, "Invite").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Name").fill(name);
  await dialog.getByLabel("Role").selectOption(role);
  await button(dialog, "Create link").click();
  const link = await dialog.getByRole("textbox", { name: "Invitation link" }).inputValue();
  await page.close();
  return link;
}

export async function createAccount(page, name, submit) {
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Email address").fill(emailOf(name));
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, submit).click();
  await page.waitForURL((url) => url.pathname === "/");
}

export async function signIn(page, name, password = PASSWORD) {
  await page.getByLabel("Email address").fill(emailOf(name));
  await page.getByLabel("Password").fill(password);
  await button(page, "Sign in").click();
}
