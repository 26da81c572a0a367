import { furnishStudio, pagesOf } from "../test/weight/pages";
import { expectSoundInEveryLook } from "./soundness";
import { agentFile, button, expect, field, open, SWEEP, test } from "./studio";

const MS_FOR_A_PAGE = 20_000;

test.describe("with a team", () => {
  test.use({ team: true });

  test("every page passes axe and fits the screen", SWEEP, async ({ page, studio }) => {
    await open(page, "/setup");
    await expect(page.getByLabel("Setup code")).toBeVisible();
    await expectSoundInEveryLook(page);

    const furnished = await furnishStudio(studio.data, studio.url);
    const pages = pagesOf(furnished);
    test.setTimeout(pages.length * MS_FOR_A_PAGE);

    async function visit({ address }) {
      await open(page, address);
      await expect(page).toHaveURL((url) => url.pathname === address.replace(/\?.*/, ""));
      await expect(page.getByText("There is nothing at this address")).toBeHidden();
      await expectSoundInEveryLook(page);
    }

    for (const one of pages.filter(({ needsSignIn }) => !needsSignIn)) await visit(one);
    await page.context().addCookies([{ ...furnished.cookie, url: studio.url }]);
    for (const one of pages.filter(({ needsSignIn }) => needsSignIn)) await visit(one);
  });
});

/** Pages that show more, or less, with the samples and a faulty agent, to someone working alone. */
const STATES = [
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
  "/settings",
  "/agents/new",
];

test(
  "so do an empty studio, the samples, an agent with a fault and each step of the flow",
  SWEEP,
  async ({ page, studio }) => {
    test.slow();
    await open(page, "/");
    await expectSoundInEveryLook(page);
    await button(page, "Load samples").click();
    await expect(button(page, "Remove samples")).toBeVisible();
    await studio.seed({ "ocean.md": agentFile("ocean") });
    await studio.giveCases("ocean");
    await studio.prepare("evaluate", "ocean");
    await studio.seed({ "ocean.md": agentFile("ocean", { extra: "tools: Read, Grpe\n" }) });

    for (const url of STATES) {
      await open(page, url);
      await expectSoundInEveryLook(page);
    }
    await field(page, "What is its one job?").fill("Reviews pull requests for missing tests");
    await button(page, "Propose an agent").click();
    for (const step of ["Shape", "Route", "Confirm"]) {
      await expect(button(page, `Next: ${step}`)).toBeVisible();
      await expectSoundInEveryLook(page);
      await button(page, `Next: ${step}`).click();
    }
    await expectSoundInEveryLook(page);
    await button(page, "Confirm and create").click();
    await page.getByRole("link", { name: "Answers" }).click();
    await expect(field(page, "Its one job")).toBeVisible();
    await expectSoundInEveryLook(page);
  },
);
