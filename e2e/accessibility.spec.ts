import { expectSound } from "./soundness";
import { agentFile, button, expect, field, open, test } from "./studio";

const LOOKS = [
  { colorScheme: "light", viewport: { width: 1440, height: 900 } },
  { colorScheme: "dark", viewport: { width: 390, height: 844 } },
];

const PAGES = [
  "/",
  "/agents",
  "/agents?q=nothing-like-it",
  "/agents/ocean",
  "/agents/ocean/hosts?host=legion",
  "/agents/ocean/routing",
  "/agents/ocean/versions",
  "/agents/ocean/versions/1",
  "/agents/ocean/compare",
  "/roster",
  "/templates",
  "/import",
  "/settings",
  "/agents/new",
];

for (const look of LOOKS) {
  test.describe(`${look.colorScheme}, ${look.viewport.width} px wide`, () => {
    test.use(look);

    test("every page passes axe and fits the screen", async ({ page, studio }) => {
      test.slow();
      await open(page, "/");
      await expectSound(page);
      await button(page, "Load samples").click();
      await expect(button(page, "Remove samples")).toBeVisible();
      await studio.seed({ "ocean.md": agentFile("ocean") });
      await studio.giveCases("ocean");
      await studio.cli("evaluate", "ocean");
      await studio.seed({ "ocean.md": agentFile("ocean", { extra: "tools: Read, Grpe\n" }) });

      for (const url of PAGES) {
        await open(page, url);
        await expectSound(page);
      }
      await field(page, "What is its one job?").fill("Reviews pull requests for missing tests");
      await button(page, "Propose an agent").click();
      for (const step of ["Shape", "Route", "Confirm"]) {
        await expect(button(page, `Next: ${step}`)).toBeVisible();
        await expectSound(page);
        await button(page, `Next: ${step}`).click();
      }
      await expectSound(page);
      await button(page, "Confirm and create").click();
      await page.getByRole("link", { name: "Answers" }).click();
      await expect(field(page, "Its one job")).toBeVisible();
      await expectSound(page);
    });
  });
}
