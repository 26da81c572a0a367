import { expect, open, test } from "./studio";

test.use({ expectedErrors: /Content Security Policy/ });

test("script that finds its way into a page does not run", async ({ page, request }) => {
  const injected = [
    "<script>window.ran.push('inline')</script>",
    "<script nonce='guessed'>window.ran.push('nonce')</script>",
    "<script src=\"data:text/javascript,window.ran.push('data')\"></script>",
    "<img alt='' src='data:,' onerror=\"window.ran.push('handler')\">",
  ];
  await page.addInitScript(() => {
    Object.assign(window, { ran: [], refused: [] });
    addEventListener("securitypolicyviolation", (event) =>
      window.refused.push(event.effectiveDirective),
    );
  });
  await page.route("/agents", async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace("</body>", `${injected.join("")}</body>`);
    await route.fulfill({ response, body });
  });
  await open(page, "/agents");
  await expect
    .poll(() => page.evaluate(() => window.refused.toSorted()))
    .toEqual(["script-src-attr", "script-src-elem", "script-src-elem", "script-src-elem"]);
  expect(await page.evaluate(() => window.ran)).toEqual([]);

  const policyOf = async (path, headers = {}) =>
    (await request.get(path, { headers })).headers()["content-security-policy"];
  const chosen = { "content-security-policy": "script-src 'nonce-mine'", "x-muster-nonce": "mine" };
  const pages = [await policyOf("/"), await policyOf("/", chosen), await policyOf("/nowhere")];
  for (const policy of pages)
    expect(policy).toMatch(/^default-src 'none';.* script-src 'self' 'nonce-[\w+/=]{22,}';/);
  expect(new Set(pages).size).toBe(pages.length);
  expect(await (await request.get("/", { headers: chosen })).text()).not.toContain('nonce="mine"');

  const closed = "default-src 'none'; base-uri 'none'; frame-ancestors 'none'; form-action 'none'";
  for (const path of ["/api/health", "/api/v1/agents", "/icon.svg"])
    expect(await policyOf(path), path).toBe(closed);
  const script = await page.locator("script[src^='/_next/']").first().getAttribute("src");
  expect(await policyOf(script)).toBe(`${closed}; script-src 'self'`);
});
