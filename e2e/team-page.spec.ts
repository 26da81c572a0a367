import fs from "node:fs";
import { violationsIn } from "./soundness";
import { agentFile, button, expect, field, open, preview, saved, test } from "./studio";
import { PARCEL_DESK, SOUND_PARCEL_DESK } from "./team-files";

const DESK = "/teams/parcel-desk";
const graph = (page) => page.getByRole("region", { name: "Team graph" });
const findings = (page) => page.getByRole("region", { name: "Findings" });

async function exported(studio) {
  const out = studio.write({});
  const { written } = await studio.cli(
    "export",
    "parcel-desk",
    "--draft",
    "--to",
    "team-config",
    "--out",
    out,
    "--force",
  );
  return fs.readFileSync(written[0], "utf8");
}

test("a hole is found, and mended by keyboard alone, changing only its line", async ({
  page,
  studio,
}) => {
  await studio.seed({ "desk.yaml": PARCEL_DESK });
  await open(page, DESK);
  await expect(findings(page)).toContainText("exactly 500");
  await expect(graph(page)).toContainText("No such member");

  await button(graph(page), /^Handoff from sorter to freigt/).press("Enter");
  await expect(page.getByRole("heading", { name: "Handoff" })).toBeFocused();
  await button(page, "Show formulas").press("Enter");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("parcel.weight => 500");
  await expect(page.locator("[data-fault]")).toHaveText("=>");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("parcel.weight >= 500");
  await page.getByRole("combobox", { name: "Hand to" }).selectOption("freight");

  await expect(findings(page)).not.toContainText("exactly 500");
  await expect(graph(page)).not.toContainText("No such member");
  await saved(page);
  expect(await exported(studio)).toBe(SOUND_PARCEL_DESK);
});

test("dragging between members adds a handoff, and a renamed member keeps its edges", async ({
  page,
  studio,
}) => {
  await studio.seed({ "desk.yaml": SOUND_PARCEL_DESK });
  await open(page, DESK);
  const letters = graph(page).locator(".react-flow__node", { hasText: "Letters" });
  await letters.locator(".team-handle").dragTo(button(graph(page), "Member Freight"), { steps: 5 });
  const subject = page.getByRole("combobox", { name: "When, line 1" });
  await expect(subject).toBeFocused();
  await subject.selectOption({ label: "In your own words…" });
  await page.keyboard.press("Tab");
  await page.keyboard.type("it does not fit the slot");
  await expect(page.getByText("Needs judgement", { exact: true })).toBeVisible();

  await button(graph(page), "Member Freight").click();
  await field(page, "Id").fill("vans");
  await page.keyboard.press("Enter");
  await expect(button(graph(page), /^Handoff from \w+ to vans/)).toHaveCount(2);
});

test("undoing a member's removal brings back the file as it was", async ({ page, studio }) => {
  await studio.seed({ "desk.yaml": SOUND_PARCEL_DESK });
  await open(page, `${DESK}?part=members.0`);
  await button(page, "Remove member").click();
  await button(page, "Undo").click();
  await expect(button(graph(page), /^Member Sorter/)).toBeVisible();
  await saved(page);
  expect(await exported(studio)).toBe(SOUND_PARCEL_DESK);
});

test("the YAML and the graph follow each other, and every diagram is drawn", async ({
  page,
  studio,
}) => {
  await studio.seed({ "desk.yaml": SOUND_PARCEL_DESK });
  await open(page, `${DESK}?view=source`);
  await page.getByText("role: Letters").click();
  await page.keyboard.press("End");
  await page.keyboard.type(" and cards");
  await expect(button(graph(page), "Member Letters and cards")).toBeVisible();

  await button(page, "Keep as one YAML file").click();
  await page.getByRole("radio", { name: "Files" }).click();
  await page
    .getByRole("combobox", { name: "File", exact: true })
    .selectOption("agent-team/workflow.md");
  const diagrams = preview(page).getByRole("figure");
  await expect(diagrams).toHaveCount(4);
  await expect(diagrams.first()).toContainText(/Sorter \[EU\]\s*"first"/);
});

test("confirmed routes are the gate, and a moved threshold fails one", async ({ page, studio }) => {
  await studio.seed({ "desk.yaml": SOUND_PARCEL_DESK });
  await open(page, `${DESK}/dry-run`);
  await button(page, /^Confirm \d+ routes/).click();
  await expect(page.getByRole("region", { name: "Coverage" })).toContainText("2 of 2 covered");

  await button(page, "Try your own").click();
  await field(page, "value 1").fill("500");
  await page.getByRole("checkbox", { name: "the parcel is leaking" }).check();
  await expect(page.getByRole("region", { name: "Editing" })).toContainText(
    /→ Freight, calling in a person/,
  );
  await button(page, "From the start").click();
  await page
    .getByRole("list", { name: "Steps of the run" })
    .getByRole("button", { name: /hands the work/ })
    .click();
  await expect(page.getByRole("region", { name: "Message" })).toContainText('"correlation_id"');

  await page.getByRole("link", { name: "Edit", exact: true }).click();
  await button(graph(page), /^Member Sorter/).click();
  await field(page, "When, line 1: value").nth(0).fill("501");
  await button(page, "Use 501 there too").click();
  await page.getByRole("link", { name: "Dry run" }).click();
  await expect(page.getByRole("region", { name: "Failing" })).toContainText("Letters");
  await saved(page);
  await expect(studio.cli("evaluate", "parcel-desk")).rejects.toMatchObject({ code: 1 });

  await button(page, /^Accept \d+ new route/).click();
  await saved(page);
  expect(await studio.cli("evaluate", "parcel-desk")).toMatchObject({ verdict: "pass" });
});

test("a dry run of a loop stops and says so", async ({ page, studio }) => {
  const back = "    description: Books a van\n    handoff_rules: [{ target: sorter }]\n";
  await studio.seed({
    "desk.yaml": SOUND_PARCEL_DESK.replace("    description: Books a van\n", back),
  });
  await open(page, `${DESK}/dry-run`);
  await expect(page.getByRole("region", { name: "To confirm" })).toContainText("looped");
  await expect(
    page.getByRole("list", { name: "Steps of the run" }).getByRole("listitem").last(),
  ).toContainText(/loop|round/);
});

test("a library member stays at its version until a newer one is taken", async ({
  page,
  studio,
}) => {
  await studio.seed({ "desk.yaml": SOUND_PARCEL_DESK, "audit.md": agentFile("audit") }, "--adopt");
  await open(page, DESK);
  await button(page, "Add member").click();
  await page.getByRole("radio", { name: "From the library" }).click();
  await button(page, /^audit version 1/).click();
  await expect(page.getByRole("link", { name: "version 1 of audit" })).toBeVisible();
  await expect(field(page, "Description")).toBeDisabled();
  await saved(page);

  await studio.seed({ "audit.md": agentFile("audit", { extra: "tools: Read, Grep, Bash\n" }) });
  await studio.prepare("evaluate", "audit");
  await studio.prepare("publish", "audit");
  await open(page, DESK);
  await button(page, "See what changed").click();
  await expect(page.getByRole("dialog").locator("ins")).toContainText("Bash");
  await button(page, "Update to version 2").click();
  await button(graph(page), /^Member Audit/).click();
  await expect(page.getByRole("checkbox", { name: "Bash" })).toBeChecked();
});

test("a team's pages pass axe and fit a phone, and its HTML holds its name", async ({
  page,
  studio,
}) => {
  await studio.seed({ "desk.yaml": PARCEL_DESK });
  expect(await (await page.request.get("/teams")).text()).toContain("Sorts parcels by weight");
  expect((await page.request.get("/agents/parcel-desk")).url()).toBe(studio.url + DESK);
  const pages = ["/teams/new", `${DESK}?part=members.0`, `${DESK}/dry-run`, `${DESK}/summary`];
  for (const [index, url] of pages.entries()) {
    await page.setViewportSize({ width: 1440, height: 900 });
    await page.emulateMedia({ colorScheme: index % 2 ? "dark" : "light" });
    await open(page, url);
    if (index > 0) await graph(page).getByText("Letters", { exact: true }).waitFor();
    const violations = await violationsIn(page);
    expect(
      violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
      url,
    ).toEqual([]);
    await page.setViewportSize({ width: 390, height: 800 });
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth), url)
      .toBe(390);
  }
});
