import { strFromU8, unzipSync } from "fflate";
import {
  addRule,
  chooseRepository,
  create,
  describeAgent,
  NAME,
  publish,
  REPOSITORY,
  RULE,
  seePlan,
  seeRouting,
} from "./newcomer";
import { carryOut, project } from "./project";
import { expectSound } from "./soundness";
import { agentFile, button, chooseFromMenu, download, expect, field, open, test } from "./studio";

const FILE = `.claude/agents/${NAME}.md`;

test.use({ startedIn: REPOSITORY });

test("a newcomer with no key turns one sentence into a sound agent in their repository", async ({
  page,
  studio,
}, testInfo) => {
  test.slow();
  const shop = project(testInfo.outputPath(REPOSITORY), {
    ".claude/agents/own.md": agentFile("own"),
  });
  const dialog = page.getByRole("dialog");

  await test.step("the sentence becomes a published agent", async () => {
    await open(page, "/");
    await describeAgent(page);
    await page.getByRole("checkbox", { name: "Legion" }).check();
    await addRule(page);
    await seeRouting(page);
    await button(page, "Next: Confirm").click();
    await expect(page.getByText("8 of 8 pass")).toBeVisible();
    await expect(page.getByRole("region", { name: "Catalog row" })).toContainText(
      `agents/${NAME}.md`,
    );
    expect((await studio.cli("list")).designs).toEqual([]);
    await create(page);
    await publish(page, 1);
    await expect(page.getByText("Version 1 is published: passed on checks.")).toBeVisible();
  });

  const first = await studio.draftText(NAME);
  await test.step("it is installed where the studio was started", async () => {
    await chooseRepository(page, shop.root);
    await expectSound(page);
    await seePlan(page);
    await expect(dialog.getByText(/\d loss/)).toBeHidden();
    expect(shop.list(".claude/agents")).toEqual(["own.md"]);
    await carryOut(page, "Install");
    expect(shop.read(FILE)).toBe(first);
    await expect(page.getByText("and installed in 1 target.")).toBeVisible();
  });

  await test.step("its Legion export passes all eight checks", async () => {
    await button(page, "Export").click();
    const file = await download(page, "Download file");
    const text = String(file.bytes);
    expect(file.name).toBe(`${NAME}.md`);
    expect(text).toContain(RULE);
    expect(text).not.toMatch(/\n\n\n/);
    const checked = await studio.check(studio.write({ [file.name]: text }), "--profile", "legion");
    expect(checked).toMatchObject({ files: 1, findings: [] });
    const zip = unzipSync((await download(page, "Download zip")).bytes);
    expect(strFromU8(zip[`agents/${NAME}.md`])).toBe(text);
    expect(strFromU8(zip["skills/agent-registry/CATALOG.md"])).toContain(`| ${NAME} |`);
  });

  await test.step("a second agent that would take its prompts is mended in one click", async () => {
    await open(page, "/agents/new");
    await expect(field(page, "What is its one job?")).toHaveValue("");
    await field(page, "What is its one job?").fill("Explains table locks");
    await page.keyboard.press("Enter");
    await button(page, "Next: Shape").click();
    await button(page, "Next: Route").click();
    await expect(page.getByText("it takes prompts that are not its own")).toContainText(NAME);
    await button(page, "Add to its description").click();
    await expect(page.getByRole("region", { name: "Routing gates" })).toContainText("Would pass");
  });

  await test.step("an edit is published, and the repository is upgraded", async () => {
    await open(page, `/agents/${NAME}`);
    const prompt = field(page, "Prompt");
    await prompt.fill((await prompt.inputValue()).replace("DROP COLUMN", "DROP TABLE"));
    await button(page, "Build version").click();
    await button(dialog, /^Build/).click();
    await publish(page, 2);
    await open(page, "/");
    await expect(page.getByText(`${NAME} v1 → v2`)).toBeVisible();
    await open(page, `/agents/${NAME}/ship`);
    await expect(page.getByText("Live is v2")).toBeVisible();
    await expectSound(page);
    await button(page, "Upgrade 1 target").click();
    await expect(dialog.getByText("Never approve a DROP TABLE")).toBeVisible();
    await expectSound(page);
    await carryOut(page, "Upgrade");
    expect(shop.read(FILE)).toBe(first.replace("DROP COLUMN", "DROP TABLE"));
  });

  await test.step("all of it can be undone", async () => {
    await open(page, `/targets/${REPOSITORY}`);
    await chooseFromMenu(page, `Actions for ${NAME}`, "Roll back");
    await carryOut(page, "Roll back");
    expect(shop.read(FILE)).toBe(first);
    await expect(button(page, "Upgrade all (1)")).toBeVisible();
    await expectSound(page);

    await chooseFromMenu(page, "More actions", "Remove target");
    await expect(page.getByRole("heading", { name: "Nowhere to install yet" })).toBeVisible();
    expect(shop.read(FILE)).toBe(first);
    await button(page, "Undo").click();
    await page.getByRole("link", { name: /shop.*1 behind/ }).click();
    await chooseFromMenu(page, `Actions for ${NAME}`, "Uninstall");
    await carryOut(page, "Uninstall");
    expect(shop.list(".claude/agents")).toEqual(["own.md"]);
  });

  await test.step("installed again, the file passes `muster check`", async () => {
    await open(page, `/agents/${NAME}`);
    await button(page, "Install").click();
    await button(dialog, /^shop/).click();
    await carryOut(page, "Install");
    expect(await studio.check(shop.at(FILE))).toMatchObject({ files: 1, findings: [] });
  });
});
