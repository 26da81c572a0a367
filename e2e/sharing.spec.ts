import path from "node:path";
import Database from "better-sqlite3";
import { emailOf, expect, test } from "./people";
import { comeIn, share } from "./share-links";
import { expectSoundInEveryLook } from "./soundness";
import {
  agentFile,
  test as alone,
  button,
  download,
  field,
  open,
  reload,
  SWEEP,
  saved,
} from "./studio";
import { SOUND_PARCEL_DESK } from "./team-files";

const DEAD = "This link does not open anything";
const tab = (page, name) =>
  page.getByRole("navigation", { name: "Design" }).getByRole("link", { name, exact: true });

const PINNING_TEAM = `muster: 1
kind: team
name: billing-desk
description: Settles carriers' bills
coordinator: clerk
members:
  - id: clerk
    role: Clerk
    roleType: coordinator
    handoffs:
      - target: auditor
  - id: auditor
    role: Auditor
    library:
      slug: planted-library-agent
      version: 1
    skills:
      - id: rate-cards
`;

test.use({ expectedErrors: /status of 40[14]/ });

async function revokeNewest(page) {
  await button(page, "Share").click();
  await button(page.getByRole("dialog"), "Revoke").first().click();
  await expect(page.getByText("Link revoked.")).toBeVisible();
  await button(page.getByRole("dialog"), "Close").click();
}

function expire(studio, address, inMs = 0) {
  const database = new Database(path.join(studio.data, "muster.db"));
  const at = new Date(Date.now() + inMs).toISOString().replace("Z", "+00:00");
  database.prepare("UPDATE ShareLink SET expiresAt = ? WHERE token = ?").run(at, tokenOf(address));
  database.close();
}

const tokenOf = (address) => address.split("/").at(-1);

/** Everything that the studio tells a page: documents, RSC payloads, replies and events. */
async function record(page) {
  const told = [];
  await page.exposeFunction("heard", (data) => told.push(`event ${data}`));
  await page.addInitScript(() => {
    window.EventSource = class extends EventSource {
      constructor(url) {
        super(url);
        this.addEventListener("message", ({ data }) => window.heard(data));
      }
    };
  });
  await page.route(
    ({ pathname }) => !pathname.startsWith("/_next/static/"),
    async (route) => {
      const request = route.request();
      if (request.resourceType() === "eventsource") return route.continue();
      const response = await route.fetch();
      told.push(`${request.url()} ${JSON.stringify(response.headers())} ${await response.text()}`);
      return route.fulfill({ response });
    },
  );
  return async () => {
    await page.unrouteAll({ behavior: "wait" });
    return told.join("\n");
  };
}

async function visitEveryTab(guest) {
  const tabs = guest.getByRole("navigation", { name: "Design" }).getByRole("link");
  for (const name of await tabs.allInnerTexts()) {
    await tab(guest, name).click();
    await expect(tab(guest, name)).toHaveAttribute("aria-current", "page");
    await expect(guest.getByRole("main")).not.toBeEmpty();
    await expect(guest.locator('a[href^="/"]:not([href^="/s/"])')).toHaveCount(0);
  }
}

test("a revoked, an expired and an invented link look the same", async ({
  page,
  studio,
  stranger,
}) => {
  await studio.seed({ "ocean.md": agentFile("ocean") });
  await open(page, "/agents/ocean");
  const revoked = await share(page);
  await revokeNewest(page);
  const expired = await share(page);
  expire(studio, expired);
  const invented = `${studio.url}/s/${"x".repeat(tokenOf(expired).length)}`;

  const guest = await stranger();
  async function answerAt(address, under) {
    const response = await guest.request.get(address + under);
    const { date, ...sent } = response.headers();
    // A page repeats the address that it was asked for, and has a nonce of its own.
    const [, nonce = ""] = /'nonce-(.+?)'/.exec(sent["content-security-policy"]) ?? [];
    const headers = JSON.parse(JSON.stringify(sent).replaceAll(nonce, ""));
    const body = (await response.text()).replaceAll(tokenOf(address), "").replaceAll(nonce, "");
    return { status: response.status(), headers, body };
  }
  for (const under of ["", "?tab=edit", "/events?slug=ocean", "/draft?slug=ocean"]) {
    const expected = await answerAt(invented, under);
    expect(expected.status).toBeGreaterThanOrEqual(400);
    expect(await answerAt(revoked, under)).toEqual(expected);
    expect(await answerAt(expired, under)).toEqual(expected);
  }
  for (const reader of [guest, page]) {
    await open(reader, revoked);
    await expect(reader.getByRole("heading", { name: DEAD })).toBeVisible();
  }
});

test("an open page follows the draft until its link is revoked or expires", async ({
  page,
  studio,
  stranger,
}) => {
  await studio.seed({ "ocean.md": agentFile("ocean") });
  await open(page, "/agents/ocean");
  const [expiring, revoked] = [await share(page), await share(page, { access: "edit" })];
  const [reader, editor] = [await stranger(), await stranger()];
  const toldEditor = await record(editor);
  await comeIn(editor, revoked, "Guest", "edit");
  await open(reader, expiring);

  await field(editor, "Description").fill("Audits what a guest wrote.");
  await expect(field(page, "Description")).toHaveValue("Audits what a guest wrote.");
  await expect(reader.getByText("Audits what a guest wrote.")).toBeVisible();

  await revokeNewest(page);
  await expect(editor.getByRole("heading", { name: DEAD })).toBeVisible();
  await expect(editor.locator("body")).not.toContainText("ocean");
  await expect(editor).toHaveTitle("Muster");
  await field(page, "Description").fill("Written after the revocation.");
  await expect(reader.getByText("Written after the revocation.")).toBeVisible();
  expect(await toldEditor()).not.toContain("after the revocation");

  expire(studio, expiring, 8_000);
  await reload(reader);
  await expect(reader.getByRole("heading", { name: "ocean", level: 1 })).toBeVisible();
  await expect(reader.getByRole("heading", { name: DEAD })).toBeVisible({ timeout: 15_000 });
});

test("nothing that a guest is told names another design, an address or a setting", async ({
  page,
  studio,
  stranger,
  join,
}) => {
  test.slow();
  await join("reviewer", "Reviewer");
  const library = agentFile("planted-library-agent").replace(
    /Audits .*/,
    "Counts pallets. Use when a warehouse takes stock.",
  );
  await studio.seed({ "a.md": library }, "--adopt");
  await studio.seed({
    "planted-folder/ocean.md": agentFile("ocean"),
    "billing.muster.yaml": PINNING_TEAM,
    "b.md": agentFile("planted-namesake"),
  });
  await open(page, "/agents/planted-namesake");
  await field(page, "Name").fill("ocean");
  await saved(page);
  await studio.giveCases("planted-namesake", "ocean");
  await studio.prepare("evaluate", "planted-namesake");
  await studio.prepare("publish", "planted-namesake");
  await open(page, "/settings");
  await page.getByLabel("Level of duplicate-key").selectOption("off");
  await expect(page.getByLabel("Level of duplicate-key")).toHaveValue("off");

  const guest = await stranger();
  const told = await record(guest);
  for (const design of ["agents/ocean", "teams/billing-desk"]) {
    // Both fail, with findings that name the other design.
    await studio.cli("evaluate", path.basename(design)).catch(() => {});
    await open(page, `/${design}/versions/1`);
    await expect(page.getByRole("region", { name: "Evaluation" })).toContainText("planted-");
    await open(guest, await share(page, { access: "view", version: 1 }));
    await visitEveryTab(guest);
    await comeIn(guest, await share(page, { access: "edit" }), "Guest");
    await visitEveryTab(guest);
    await field(guest, "Description").fill("Changed by a guest.");
    await saved(guest);
  }
  await button(guest.getByRole("region", { name: "Team graph" }), "Member Auditor").click();
  await expect(guest.getByText("Pinned to an agent of the library")).toBeVisible();
  await open(page, "/teams/billing-desk?part=members.1");
  await expect(page.getByText("version 1 of planted-library-agent")).toBeVisible();

  const everything = await told();
  for (const sign of ["<!DOCTYPE html>", "text/x-component", 'event {"type":"draft"']) {
    expect(everything).toContain(sign);
  }
  const planted = ["planted-", emailOf("Owner"), emailOf("Reviewer"), studio.data];
  for (const secret of [...planted, "duplicate-key", "ruleSettings", "approvals", '"ok":false']) {
    expect(everything).not.toContain(secret);
  }
});

test("a version's link shows that version, and sends no referrer", async ({
  page,
  studio,
  stranger,
}) => {
  await studio.seed({ "ocean.md": agentFile("ocean"), "air.md": agentFile("air") });
  await studio.giveCases("ocean");
  await studio.prepare("evaluate", "ocean");
  await open(page, "/agents/ocean");
  await field(page, "Description").fill("Only in the draft.");
  await saved(page);
  const address = await share(page, { access: "comment", version: 1 });

  const guest = await stranger();
  const sent = [];
  guest.on("request", (request) => sent.push(request.allHeaders()));
  await comeIn(guest, address, "Guest");
  await tab(guest, "Overview").click();
  await expect(guest.getByRole("region", { name: "Evaluation" })).toContainText("Passed on checks");
  await button(guest, "Download").click();
  expect((await download(guest, "Download file")).bytes.toString()).toBe(agentFile("ocean"));
  await guest.getByLabel("Format").selectOption("codex");
  await expect(guest.getByRole("dialog")).toContainText("Widens access");

  expect((await Promise.all(sent)).flatMap(({ referer }) => referer || [])).toEqual([]);
  await expect(guest.locator('meta[name="referrer"]')).toHaveAttribute("content", "no-referrer");
  await expect(guest.locator('meta[name="robots"]')).toHaveAttribute("content", /noindex/);
  expect(await guest.evaluate(() => document.cookie)).toBe("");
  const response = await guest.request.get(address);
  expect(await response.text()).not.toContain("Only in the draft.");
  expect(response.headers()).toMatchObject({
    "referrer-policy": "no-referrer",
    "x-robots-tag": expect.stringContaining("noindex"),
    "cache-control": expect.stringContaining("no-store"),
  });
  for (const slug of ["ocean", "air", "no-such-design"]) {
    expect((await guest.request.get(`${address}/draft?slug=${slug}`)).status()).toBe(403);
  }

  await button(page, "Share").click();
  await expect(page.getByRole("list", { name: "Links" })).toContainText("Came in: Guest");
});

alone("the dialog and the shared pages pass axe and fit", SWEEP, async ({ page, studio }) => {
  alone.slow();
  await studio.seed({ "ocean.md": agentFile("ocean"), "desk.yaml": SOUND_PARCEL_DESK });
  for (const [design, tabs] of [
    ["/agents/ocean", ["overview", "results", "comments", "edit"]],
    ["/teams/parcel-desk", ["overview&part=members.0", "summary", "dry-run", "results"]],
  ]) {
    await open(page, design);
    const address = await share(page, { access: "edit" });
    await button(page, "Share").click();
    await expect(page.getByRole("dialog")).toContainText("works on this machine only");
    await expect(button(page, "Revoke")).toBeVisible();
    await expectSoundInEveryLook(page);
    for (const name of tabs) {
      await open(page, `${address}?tab=${name}`);
      await expectSoundInEveryLook(page);
    }
  }
});
