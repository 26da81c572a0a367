import { BROWSER_OPTIONS } from "../test/running-studio";
import { setUp, signIn } from "./people";
import { agentFile, button, expect, field, open, saved, test, watch } from "./studio";
import { hasOpenssl, startTlsProxy } from "./tls-proxy";

test.skip(!hasOpenssl, "The certificate is made with openssl.");
test.use({
  launchOptions: {
    ...BROWSER_OPTIONS,
    // A name that is not localhost, to which browsers and the studio both give more trust.
    args: [
      ...BROWSER_OPTIONS.args,
      "--no-proxy-server",
      "--host-resolver-rules=MAP studio.test 127.0.0.1",
    ],
  },
});

for (const passesHost of [true, false]) {
  test(`a team works behind an HTTPS proxy that ${passesHost ? "passes" : "replaces"} Host`, async ({
    browser,
    studio,
  }, testInfo) => {
    const keyFile = testInfo.outputPath("key.pem");
    const proxy = await startTlsProxy({ keyFile, passesHost, upstream: () => studio.url });
    const url = `https://studio.test:${proxy.port}`;
    await studio.seed({ "tides.md": agentFile("tides") });
    await studio.restart({ team: url });
    const context = await browser.newContext({ baseURL: url, ignoreHTTPSErrors: true });
    const problems = watch(context, url);
    try {
      const page = await context.newPage();
      await open(page, "/");
      await setUp(page, studio.setupCode());
      expect(await context.cookies()).toMatchObject([
        { name: "__Secure-muster.session_token", secure: true, httpOnly: true, sameSite: "Lax" },
      ]);

      await open(page, "/settings/account");
      await button(page, "Sign out").click();
      await page.waitForURL(/\/sign-in/);
      expect(await context.cookies()).toEqual([]);
      await open(page, "/agents/tides");
      await signIn(page, "Owner");
      await page.waitForURL(`${url}/agents/tides`);

      // Only the stream of events can bring this to a page that stays open.
      const other = await context.newPage();
      await open(other, "/agents/tides");
      await field(other, "Description").fill("Reads tide tables. Use when a crew asks.");
      await saved(other);
      await expect(field(page, "Description")).toHaveValue(
        "Reads tide tables. Use when a crew asks.",
      );
      const firstMessage = await page.evaluate(async () => {
        const { body } = await fetch("/api/designs/tides/events");
        return new TextDecoder().decode((await body.getReader().read()).value);
      });
      expect(firstMessage).toContain("hello");
      expect(problems).toEqual([]);
    } finally {
      await context.close();
      proxy.stop();
    }
  });
}
