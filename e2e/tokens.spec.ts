import http from "node:http";
import { triggerCasesFile } from "@/test/trigger-cases";
import { expect, test } from "./people";
import { expectSound } from "./soundness";
import { agentFile, button, field, open } from "./studio";

/** Sends the start of an upload and never its end, and gives the status that comes back. */
function statusOfUnending(url, headers) {
  return new Promise((resolve, reject) => {
    const request = http.request(url, { method: "POST", headers }, ({ statusCode }) => {
      request.destroy();
      resolve(statusCode);
    });
    request.on("error", reject).write("[".repeat(100));
  });
}

test("an owner makes a token, a script ships an agent with it, and revoking shuts it out", async ({
  page,
  studio,
}) => {
  const root = `${studio.url}/api/v1`;
  const signedIn = await page.request.get(`${root}/designs`);
  expect(signedIn.status()).toBe(401);
  expect(signedIn.headers()["www-authenticate"]).toBe('Bearer realm="Muster"');

  await open(page, "/settings/tokens");
  await button(page, "New token").click();
  const dialog = page.getByRole("dialog");
  await field(dialog, "Name").fill("Nightly");
  await dialog.getByRole("checkbox", { name: /^write/ }).check();
  await dialog.getByRole("checkbox", { name: /^publish/ }).check();
  await expectSound(page);
  await button(dialog, "Create token").click();
  const secret = await field(dialog, "Token").inputValue();
  await expect(dialog).toContainText(`Bearer ${secret}" ${root}/designs`);
  await page.keyboard.press("Escape");

  const authorization = `Bearer ${secret}`;
  const get = (url, more = {}) => fetch(url, { headers: { authorization, ...more } });
  const post = (path, body, more = {}) =>
    fetch(root + path, { method: "POST", body, headers: { authorization, ...more } });
  const form = new FormData();
  form.append("files", new Blob([agentFile("tides")]), "tides.md");
  expect((await post("/import?wait=60", form)).status).toBe(200);
  const lines = { "content-type": "application/x-ndjson" };
  await post("/designs/tides/cases", triggerCasesFile("tides"), lines);
  await post("/designs/tides/evaluate");
  expect(await (await post("/designs/tides/publish")).json()).toMatchObject({ version: 1 });
  const live = await get(`${root}/designs/tides/versions/live/raw`);
  expect(await live.text()).toBe(agentFile("tides"));
  expect((await get(live.url, { "if-none-match": live.headers.get("etag") })).status).toBe(304);

  expect((await get(`${root}/designs`, { origin: "https://elsewhere.test" })).status).toBe(403);
  expect((await get(`${studio.url}/api/designs/tides/draft`)).status).toBe(401);
  expect((await (await get(`${root}/designs/%E0`)).json()).error.code).toBe("invalid");
  const json = { authorization, "content-type": "application/json" };
  expect(await statusOfUnending(`${root}/import`, json)).toBe(413);

  await open(page, "/settings/audit");
  await expect(page.getByRole("main")).toContainText("Nightly (token)");
  await open(page, "/settings/tokens");
  await expect(page.getByRole("region", { name: "API tokens" })).toContainText("last used");
  expect(await page.content()).not.toContain(secret);
  await page.getByText("Make a version live").click();
  await expect(page.getByText("lacks approvals")).toBeVisible();
  await expectSound(page);

  await button(page, "Revoke Nightly").click();
  await button(dialog, "Revoke").click();
  await expect(page.getByText("There are none yet.")).toBeVisible();
  expect((await get(`${root}/designs`)).status).toBe(401);
});
