import { agentFile, button, expect, field, open, preview, saved, test } from "./studio";

const findings = (page) => page.getByRole("region", { name: "Findings" });

async function openSource(page, slug) {
  await open(page, `/agents/${slug}?view=source`);
  await page.locator(".view-line").first().click();
}

test("the form and the source edit one text, and touch only their own lines", async ({
  page,
  studio,
}) => {
  const extra = "tools: [Read, Grep]\nowner: finance # ask first\n";
  const original = agentFile("ocean", { extra })
    .replaceAll("\n", "\r\n")
    .replace("audit\r\n", "audit\n");
  await studio.seed({ "ocean.md": original });

  await open(page, "/agents/ocean");
  await page.getByRole("checkbox", { name: "Glob" }).check();
  await field(page, "Description").press("ControlOrMeta+End");
  await page.keyboard.type(" Also for demurrage.");
  await page.getByRole("radio", { name: "Source" }).click();
  await expect(page.locator(".view-lines")).toContainText("[Read, Grep, Glob]");
  await page.locator(".view-line").first().click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("Quote the clause.");
  await expect(preview(page)).toContainText("Quote the clause.");
  await saved(page);

  const expected = original
    .replace("Grep]", "Grep, Glob]")
    .replace("high.", "high. Also for demurrage.");
  expect(await studio.draftText("ocean")).toBe(`${expected}Quote the clause.`);
});

test("a finding stands beside its field and mends it", async ({ page, studio }) => {
  await studio.seed({ "ocean.md": agentFile("ocean", { extra: "tools: Read, Grpe\n" }) });
  await open(page, "/agents/ocean");
  const tools = page.getByRole("group", { name: "Tools", exact: true });
  await expect(tools).toHaveAccessibleDescription(/Grpe.*Grep/);
  await button(tools, /Grep/).click();
  await expect(page.getByRole("checkbox", { name: "Grep" })).toBeChecked();
  await expect(findings(page)).toContainText("Every rule holds");
});

test("the source has markers, quick fixes and completions", async ({ page, studio }) => {
  await studio.seed({ "ocean.md": agentFile("ocean", { extra: "allowed-tools: Read\n" }) });
  await openSource(page, "ocean");
  await expect(page.locator(".squiggly-error")).toBeVisible();
  await button(findings(page), /line 4/).click();
  await page.keyboard.press("ControlOrMeta+Period");
  await expect(page.locator(".action-widget").first()).toContainText("tools");
  await page.keyboard.press("Enter");
  await expect(findings(page)).toContainText("Every rule holds");

  const suggestions = page.locator(".suggest-widget");
  await page.keyboard.press("End");
  await page.keyboard.type(", WebF");
  await expect(suggestions).toContainText("WebFetch");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.keyboard.type("colo");
  await expect(suggestions).toContainText("color");
  await page.keyboard.press("Tab");
  await page.keyboard.type("green");
  await saved(page);
  expect(await studio.draftText("ocean")).toContain("\ntools: Read, WebFetch\ncolor: green\n---");
});

test("text that does not parse still saves, and the form waits", async ({ page, studio }) => {
  await studio.seed({ "ocean.md": agentFile("ocean") });
  await openSource(page, "ocean");
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.insertText("---\nname: ocean\nhalf a thought");
  await saved(page);
  await open(page, "/agents/ocean");
  await expect(page.getByText(/The form waits until the file can be read/)).toBeVisible();
  await expect(field(page, "Name")).toBeDisabled();
  await button(page, "Open the source").click();
  await expect(page.locator(".view-lines")).toContainText("half a thought");
});

test.describe("with two tabs on one draft", () => {
  async function twoTabs(page, context, studio) {
    await studio.seed({ "ocean.md": agentFile("ocean") });
    const stale = await context.newPage();
    // Without its stream, a tab learns of other saves only from the answer to its own.
    await stale.route("**/events", () => {});
    await open(page, "/agents/ocean");
    await open(stale, "/agents/ocean");
    await stale.waitForLoadState("networkidle");
    await field(page, "Description").fill(
      "Audits ocean freight. Use when a bill of lading is disputed.",
    );
    await saved(page);
    return stale;
  }

  test("edits to neighbouring lines merge", async ({ page, context, studio }) => {
    const stale = await twoTabs(page, context, studio);
    await stale.getByRole("checkbox", { name: "Glob" }).check();
    await expect(field(stale, "Description")).toHaveValue(/bill of lading/);
    expect(await studio.draftText("ocean")).toContain("disputed.\ntools: Read, Grep, Glob\n");
  });

  test("edits to one line are both shown, and either can stay", async ({
    page,
    context,
    studio,
  }) => {
    const stale = await twoTabs(page, context, studio);
    await field(stale, "Description").fill("Audits air freight. Use when a waybill is disputed.");
    await button(stale, "Compare and choose").click();
    await expect(stale.getByRole("dialog")).toContainText("bill of lading");
    await expect(stale.getByRole("dialog")).toContainText("waybill");
    await button(stale, "Use the second").click();
    await expect(field(stale, "Description")).toHaveValue(/waybill/);
    await expect(button(stale, "Compare and choose")).toBeHidden();
  });
});

test.describe("when the server is down", () => {
  test.use({ expectedErrors: /net::ERR_|Failed to fetch/ });

  test.beforeEach(async ({ page, studio }) => {
    await studio.seed({ "ocean.md": agentFile("ocean") });
    await open(page, "/agents/ocean");
    await page.waitForLoadState("networkidle");
    await studio.stop();
    await field(page, "Prompt").fill("Typed while nobody was listening.");
    await expect(page.getByText(/Your text is kept in this browser/)).toBeVisible();
  });

  test("a save keeps its text and tries again", async ({ page, studio }) => {
    await studio.restart();
    await saved(page);
    expect(await studio.draftText("ocean")).toContain("Typed while nobody was listening.");
  });

  test("the text outlives its tab", async ({ page, context, studio }) => {
    await page.close();
    await studio.restart();
    const again = await context.newPage();
    await open(again, "/agents/ocean");
    await expect(field(again, "Prompt")).toHaveValue("Typed while nobody was listening.");
    await saved(again);
    expect(await studio.draftText("ocean")).toContain("Typed while nobody was listening.");
  });
});

test("a rule tuned in Settings binds the editor and the library", async ({ page, studio }) => {
  await studio.seed({
    "vague.md": "---\nname: vague\ndescription: Helps.\ntools: Read\n---\n\nYou check bills.\n",
  });
  await open(page, "/settings");
  await page.getByLabel("Level of description-vague").selectOption("error");
  await expect(page.getByRole("region", { name: "muster.config.json" })).toContainText(
    "description-vague",
  );
  await open(page, "/agents/vague");
  await expect(field(page, "Description")).toHaveAttribute("aria-invalid", "true");
  await open(page, "/agents?findings=errors");
  await expect(page.getByRole("link", { name: /vague/ })).toBeVisible();
});
