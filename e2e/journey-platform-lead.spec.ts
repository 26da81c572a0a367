import fs from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { agentWith, COLON, DEMURRAGE, FREIGHT_AUDITOR, TYPO } from "@/test/faulty-agents";
import { expectSound } from "./soundness";
import { button, download, expect, field, open, test } from "./studio";

const CUSTOMS =
  "Files customs declarations. Use when a shipment needs a tariff code, a duty estimate or an import licence.";

const BONDS =
  "Manages bonded warehouses. Use when stock enters bond, a guarantee expires or an excise return is due.";

const FILES = {
  "claude/berth-planner.md": COLON,
  "claude/crane-inspector.md": TYPO,
  "claude/customs.md": agentWith("customs", CUSTOMS),
  "claude/customs-copy.md": agentWith("customs-copy", CUSTOMS),
  "claude/freight-auditor.md": FREIGHT_AUDITOR,
  "claude/demurrage.md": DEMURRAGE,
  "codex/stowage.toml":
    'name = "stowage"\ndescription = "Reviews stowage plans for stability and trim."\nsandbox_mode = "read-only"\ndeveloper_instructions = "You review the plan."\n',
  ".opencode/agents/reefer.md":
    "---\ndescription: Watches refrigerated containers. Use when a reefer alarm sounds, a temperature drifts or a compressor fails.\nmode: subagent\n---\n\nYou read the temperature log.\n",
  "vendor/warehouse.md": agentWith("customs", BONDS),
  "retired/semaphore.md": agentWith("semaphore", "Signals with flags. Use when the radio is down."),
};
const SHIPPED = [
  "berth-planner",
  "crane-inspector",
  "customs",
  "demurrage",
  "freight-auditor",
  "reefer",
  "warehouse",
];

test("a platform lead imports a library, cleans it up in bulk, and ships it to three hosts", async ({
  page,
  studio,
}, testInfo) => {
  const dialog = page.getByRole("dialog");
  const rule = (id) => page.getByRole("listitem", { name: id, exact: true });
  const done = (tally) => expect(page.getByText(`Done: ${tally}.`)).toBeVisible();
  const go = (place) => page.getByRole("link", { name: place, exact: true }).first().click();
  async function selectAll(url) {
    await open(page, url);
    await page.getByLabel("Select this page").check();
  }

  await test.step("imports all but a retired folder, as already in use", async () => {
    await open(page, "/import");
    await page.getByLabel("Choose a folder").setInputFiles(studio.write(FILES));
    await page.getByLabel("Search the files").fill("retired/");
    await page.getByLabel("Take all that match").uncheck();
    await page.getByRole("checkbox", { name: /already in use/ }).check();
    await expectSound(page);
    await button(page, "Import 9 agents").click();
    await done("9 created");
    await expect(button(page, "Rename 1…")).toBeVisible();
  });

  await test.step("silences a rule, and fixes the others with a way back", async () => {
    await go("See the findings");
    await rule("unknown-key").getByRole("combobox").selectOption("off");
    await expect(rule("unknown-key")).toContainText("None");
    await expectSound(page);
    await button(page, "Apply safe fixes…").click();
    await expect(dialog.getByText("Fixed", { exact: false }).first()).toBeVisible();
    await expectSound(page);
    await button(dialog, "Fix 1 agent").click();
    await button(page, "Undo all").click();
    await expect(page.getByRole("heading", { name: "Undo the edit of 1 draft" })).toBeVisible();
    await done("1 updated");

    for (const id of ["unquoted-colon", "unknown-tool"]) {
      await go("Findings");
      await rule(id).getByRole("link", { name: "1 agent" }).click();
      await page.getByLabel("Select this page").check();
      await button(page, "Fix…").click();
      await button(dialog, "Fix 1 agent").click();
      await done("1 updated");
    }
  });

  await test.step("gives a namesake a name of its own", async () => {
    await go("Findings");
    await expect(page.getByRole("heading", { name: "Findings" })).toBeVisible();
    await button(page, "Rename 1…").click();
    const name = field(dialog, "New name of customs-2");
    await expect(name).toHaveValue("customs-2");
    await name.fill("customs");
    await expect(button(dialog, "Rename 1 agent")).toBeDisabled();
    await name.fill("reefer");
    await expect(dialog.getByText("This name is taken by reefer.")).toBeVisible();
    await expectSound(page);
    await name.fill("warehouse");
    await button(dialog, "Rename 1 agent").click();
    await done("1 updated");
  });

  await test.step("archives a duplicate and narrows an overlap", async () => {
    await go("Roster");
    await button(page, "Resolve in bulk…").click();
    await expect(dialog.getByText("archive 1 agent and add 1 clause.")).toBeVisible();
    await expectSound(page);
    await button(dialog, "Apply").click();
    await done("1 updated");
  });

  await test.step("labels them, confirms cases, and takes them through the gates", async () => {
    await selectAll("/agents");
    await button(page, "Label…").click();
    await dialog.getByLabel("Add tags").fill("harbour");
    await button(dialog, "Apply labels").click();
    await done("8 updated");

    await selectAll("/agents?tag=harbour");
    await button(page, "Trigger cases…").click();
    await expect(dialog.getByRole("listitem")).toHaveCount(8);
    await expectSound(page);
    await button(dialog, /^Confirm \d+ prompts for 8 agents/).click();
    await button(page, "Evaluate 8").click();
    await button(page, "Publish the 8 that passed").click();
    await done("8 published");
  });

  await test.step("exports each in its own format", async () => {
    await selectAll("/agents");
    await button(page, "Export").click();
    const zip = unzipSync((await download(page, "Download zip of 8")).bytes);
    expect(Buffer.from(zip[".claude/agents/customs.md"]).toString()).toBe(
      FILES["claude/customs.md"],
    );
    expect(Buffer.from(zip[".opencode/agents/reefer.md"]).toString()).toBe(
      FILES[".opencode/agents/reefer.md"],
    );
    await page.keyboard.press("Escape");
  });

  const project = testInfo.outputPath("project");
  await test.step("installs for three hosts", async () => {
    fs.mkdirSync(project);
    await button(page, "Install…").click();
    await field(dialog, "Folder").fill(project);
    for (const host of ["Claude Code", "OpenCode", "Gemini CLI"]) {
      await dialog.getByText(host, { exact: true }).click();
    }
    await button(dialog, "Add and see the plan").click();
    // Only Codex can hold the stowage agent to reading.
    await button(dialog, "Leave out 1 design instead").click();
    await expect(dialog.getByText(/21 files to create/)).toBeVisible();
    await button(dialog, "Install").click();
    await expect(dialog.getByText("it matches the plan")).toBeVisible();
  });

  for (const host of [".claude", ".opencode", ".gemini"]) {
    const folder = path.join(project, host, "agents");
    const read = (name) => fs.readFileSync(path.join(folder, `${name}.md`), "utf8");
    expect(fs.readdirSync(folder)).toEqual(SHIPPED.map((name) => `${name}.md`));
    expect(read("freight-auditor")).toMatch(/DO NOT TRIGGER for: .*demurrage.* \(demurrage\)/);
    expect(read("crane-inspector")).toMatch(/grep/i);
  }
  const { files, findings } = await studio.check(project);
  expect(files).toBe(21);
  expect(findings.filter(({ severity }) => severity !== "info")).toEqual([]);
});
