import { BUDGET_KB, furnishStudio, pagesOf } from "../test/weight/pages";
import { weighPages } from "../test/weight/weigh-pages";
import { expectSound } from "./soundness";
import {
  agentFile,
  button,
  chooseFromMenu,
  expect,
  holdScripts,
  open,
  SWEEP,
  test,
} from "./studio";

test.use({ team: true });

const DRAWN_BY = {
  Monaco: ".monaco-editor",
  graph: ".react-flow__pane",
  Mermaid: "figure svg[aria-roledescription]",
};

test(
  "pages without an editor keep to the budget, and large libraries load only where they are used",
  SWEEP,
  async ({ browser, studio }) => {
    test.slow();
    const furnished = await furnishStudio(studio.data, studio.url);
    const plain = pagesOf(furnished).filter(({ exemption }) => !exemption);
    const weighed = await weighPages(browser, studio.url, furnished, plain);
    const faulty = weighed.filter(
      ({ kilobytes, libraries }) => kilobytes >= BUDGET_KB || libraries.length > 0,
    );
    expect(
      faulty.map(({ route, kilobytes, libraries }) => [route, kilobytes, ...libraries]),
    ).toEqual([]);
    // React and Next alone are more than this, so a lower figure has missed some files.
    expect(Math.min(...weighed.map(({ kilobytes }) => kilobytes))).toBeGreaterThan(100);

    const expected = {
      "/agents/tides": [],
      "/agents/tides?view=source": ["Monaco"],
      "/teams/sales": ["graph"],
      "/teams/sales?preview=files&format=team-config&file=agent-team/workflow.md": ["Mermaid"],
    };
    const editors = Object.entries(expected).map(([address, [library]]) => ({
      route: address,
      address,
      exemption: "editor",
      needsSignIn: true,
      drawn: DRAWN_BY[library],
    }));
    const loaded = await weighPages(browser, studio.url, furnished, editors);
    expect(Object.fromEntries(loaded.map(({ route, libraries }) => [route, libraries]))).toEqual(
      expected,
    );
  },
);

test.describe("before their script has come", () => {
  test.use({ team: false });

  test("the palette keeps what is typed, and a menu opens from the keyboard", async ({
    page,
    studio,
  }) => {
    await studio.seed({ "ocean.md": agentFile("ocean") });
    await open(page, "/");
    const release = await holdScripts(page);
    await page.keyboard.press("ControlOrMeta+K");
    await page.keyboard.type("oceab");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("n\n");
    release();
    await expect(page).toHaveURL("/agents/ocean");

    await open(page, "/agents/ocean/versions");
    const more = button(page, "More actions");
    await more.press("Enter");
    await expect(page.getByRole("menuitem").first()).toBeFocused();
    await expectSound(page);
    await page.keyboard.press("Escape");
    await expect(more).toBeFocused();
    await more.click();
    await expect(page.getByRole("menu")).toBeVisible();
    await more.click();
    await expect(page.getByRole("menu")).toBeHidden();
    await chooseFromMenu(page, "More actions", "Change address");
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(more).toBeFocused();
  });
});
