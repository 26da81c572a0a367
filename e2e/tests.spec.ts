import path from "node:path";
import { claudeStream } from "../test/claude-stream";
import { startScriptedModel } from "../test/scripted-model";
import { test as together } from "./people";
import { expectSound } from "./soundness";
import {
  agentFile,
  test as alone,
  button,
  chooseFromMenu,
  expect,
  field,
  open,
  saved,
} from "./studio";
import { SOUND_PARCEL_DESK } from "./team-files";

const DCF = "mcp__muster__discounted_cash_flow";
const FIGURES = {
  cash_flows: [100, 110],
  discount_rate: 0.1,
  terminal_growth: 0.02,
  net_debt: 200,
};
const PORTS = ["Aden", "Brest", "Cork"];

const fixtures = {
  async model({ studio }, provide) {
    const model = await startScriptedModel(() => "It is billed in euros.");
    model.makeDefault(studio.data);
    await provide(model);
    await model.close();
  },
};
const test = alone.extend(fixtures);
const testTogether = together.extend(fixtures);

const region = (scope, name) =>
  scope.getByRole("region", { name, exact: typeof name === "string" });
const link = (scope, name) => scope.getByRole("link", { name, exact: true });
const report = (page) => region(page, /^Test \d+ of version/);
const says = (page, text) => expect(page.getByText(text).first()).toBeVisible();

async function addCases(studio, slug, lines) {
  await studio.prepare(
    "cases",
    slug,
    path.join(studio.write({ "a.csv": lines.join("\n") }), "a.csv"),
  );
}

async function addOcean(studio, ports = PORTS) {
  await studio.seed({ "ocean.md": agentFile("ocean") });
  await studio.giveCases("ocean");
  const rows = ports.map((port) => `${port},Audit the bill from ${port},euros`);
  await addCases(studio, "ocean", ["id,input,contains", ...rows]);
}

async function runTest(page) {
  await button(page, "Run the test").click();
  await button(page, /^Run \d+ cases?$/).click();
}

test("a debug run shows its tool call, can be stopped, and is saved as a case", async ({
  page,
  studio,
  model,
}) => {
  await studio.seed({ "ocean.md": agentFile("ocean") });
  await open(page, "/agents/ocean");
  await page.getByText("Computed numbers, bindings and gaps").click();
  await field(page, "Name of number 1").fill("enterprise value");
  await link(region(page, "Tooling plan"), "Make the formula tool").click();
  await button(region(page, "Starters"), /Discounted cash flow/).click();
  await button(page, "Save and go back").click();
  await expect(region(page, "Gap report")).toContainText("Bound.");
  await saved(page);

  await link(page, "Tests").click();
  await says(page, "Nothing to test yet");
  await link(page, "Playground").click();
  await says(page, "records no evaluation");
  await field(page, "Input").fill("Value the ferry line.");
  await field(page, "Guidance").fill("Be brief.");
  await open(page, page.url());
  await expect(field(page, "Input")).toHaveValue("Value the ferry line.");

  model.script = () => ({ text: "Let me see", end: "stall" });
  await button(page, "Run").click();
  await expect(region(page, "Answer")).toContainText("Let me see");
  await button(page, "Stop").click();
  await expect(region(page, "Answer")).toContainText("You stopped it.");
  expect(model.requests[0].system).toContain("Be brief.");

  model.script = ({ results: [result] }) =>
    result
      ? `**Enterprise value**: ${JSON.parse(result).enterprise_value.toFixed(2)} <b>net</b>`
      : { calls: [{ name: DCF, input: FIGURES }] };
  await field(page, "Input").press("Control+Enter");
  await expect(region(page, "Answer")).toContainText("40 tokens in, 20 out");
  await expect(region(page, "Answer").getByRole("group")).toContainText('"net_debt": 200');
  await expect(region(page, "Answer")).toContainText("<b>net</b>");
  await expectSound(page);

  await button(page, "Save as case").click();
  await expect(page.getByLabel("Value of assertion 1")).toHaveValue(DCF);
  await page.getByRole("checkbox", { name: /as canned results/ }).check();
  await expectSound(page);
  await button(page, "Add the case").click();
  await page.getByLabel("Case", { exact: true }).selectOption("Value the ferry line.");
  await button(page, "Run").click();
  await expect(region(page, "Grades").getByRole("img", { name: "Passed" })).toHaveCount(3);
  await expect(region(page, "Answer")).toContainText("Canned");
  await expectSound(page);
  await says(page, "This draft has no version yet");
});

test("a team's debug run names its members and handoffs", async ({ page, studio, model }) => {
  await studio.seed({ "desk.yaml": SOUND_PARCEL_DESK });
  model.script = ({ input }) =>
    input.includes("The conditions:") ? '{"holds": [false]}' : '{"parcel": {"weight": 900}}';
  await open(page, "/teams/parcel-desk/playground");
  await field(page, "Input").fill('{"parcel": {"weight": 900}}');
  await button(page, "Run").click();
  await expect(region(page, "Answer")).toContainText("tokens in");
  await expect(region(page, "Answer")).toContainText("Judged by a model");
  await expect(region(page, "Answer")).toContainText("Handed to freight");
  await expectSound(page);
});

testTogether(
  "regressions lead the grid, open their transcripts, and show in a review",
  async ({ page, join, studio, model }) => {
    await addOcean(studio);
    await open(page, "/agents/ocean/tests");
    await runTest(page);
    await expect(report(page)).toContainText("The test passedYes: 3 of 3 cases passed");
    await button(page, "Publish version 1").click();
    await says(page, "Version 1 is published: passed on the model.");

    await link(page, "Edit").click();
    await field(page, "Prompt").fill("# Freight audit\n\nYou compare each line with the tariff.");
    await link(page, "Tests").click();
    model.script = ({ input }) => (input.includes("Aden") ? "In euros." : "In **dollars**.");
    await runTest(page);
    await expect(report(page)).toContainText("The test ranYes: 3 of 3 cases ran");
    await expect(report(page)).toContainText("The test passedNo: 2 of 3 cases failed");
    await says(page, "Version 2 did not pass the gate “Behaviour cases”");
    await says(page, "2 cases regress against live version 1");
    await expect(page.getByRole("rowheader")).toHaveText([/Brest/, /Cork/, /Aden/]);
    await expect(page.getByRole("img", { name: /Version 2: 1 of 3 passed/ })).toBeVisible();
    await expectSound(page);

    await link(page, "Regressed: Audit the bill from Cork, version 2").click();
    await expect(region(page, "Grades")).toContainText("The answer does not contain euros.");
    await expectSound(page);

    const viewer = await join("viewer", "Viewer");
    await open(viewer, page.url());
    await expect(region(viewer, "Transcript")).toContainText("In dollars.");
    await button(viewer, "Close").click();
    await expect(button(viewer, /Run the test|Record output/)).toHaveCount(0);
    await link(viewer, "Playground").click();
    await says(viewer, "Only editors run designs");

    await join("reviewer", "Reviewer");
    await button(page, "Close").click();
    await chooseFromMenu(page, "More actions", "Request review");
    await page.getByRole("checkbox", { name: "Reviewer" }).check();
    await button(page, "Send the request").click();
    await expect(region(page, "Consequences")).toContainText("2 cases regress");
    await expectSound(page);
  },
);

test("a test of 200 cases is followed, cancelled, and run again", async ({
  page,
  studio,
  model,
}) => {
  await addOcean(
    studio,
    Array.from({ length: 200 }, (_, at) => `berth${at}`),
  );
  model.script = ({ input }) => (/berth\d$/.test(input) ? "In euros." : { hang: true });
  await open(page, "/agents/ocean/tests");
  await button(page, "Run the test").click();
  await page.getByLabel("Cases at a time").fill("2");
  await expectSound(page);
  await button(page, "Run 200 cases").click();
  await expect(report(page)).toContainText("10 of 200 cases done: 10 passed, 0 failed.");
  await expect.poll(() => model.requests.length).toBe(12);
  await expect(button(page, "Watch the test")).toBeVisible();
  await expectSound(page);

  await open(page, "/");
  await says(page, "Version 1 of ocean is being tested: 10 of 200 cases done.");
  await link(page, "Watch it").click();
  await page.waitForURL("/agents/ocean/tests?run=1");
  await button(page, "Cancel the test").click();
  await expect(report(page)).toContainText("The test was cancelled.");
  await expect(report(page)).toContainText("No verdict");
  await expectSound(page);

  model.script = ({ input }) => (input.endsWith("berth150") ? "In yen." : "In euros.");
  await button(page, "Evaluate version 1").click();
  await expect(report(page)).toContainText("1 of 200 cases failed", { timeout: 60_000 });
  await expect(page.getByRole("rowheader").first()).toContainText("berth150");
  await button(page, "Show all 200 cases").click();
  await expect(page.getByRole("rowheader")).toHaveCount(200);
  await page.getByLabel("Find a case").fill("berth199");
  await expect(page.getByRole("rowheader")).toHaveCount(1);
});

test("a refused key is named as such, and gives no verdict", async ({ page, studio, model }) => {
  await addOcean(studio);
  model.script = () => ({ status: 401 });
  await open(page, "/agents/ocean/tests");
  await runTest(page);
  await expect(report(page)).toContainText("A problem of configuration stopped 3 cases.");
  await expect(report(page)).toContainText("The test ranNo");
  await expect(report(page)).toContainText("No verdict");
  await expect(link(page, "Open Settings")).toHaveAttribute("href", "/settings/models");
  await says(page, "Version 1 is in testing with no verdict");
  await expectSound(page);
});

test("with no model, the host's recorded output is graded and published", async ({
  page,
  studio,
}) => {
  await addOcean(studio);
  await open(page, "/agents/ocean/playground?case=Cork");
  await expect(field(page, "Input")).toHaveValue("Audit the bill from Cork");
  await says(page, "This studio has no default model.");
  await expect(button(page, "Run")).toBeDisabled();
  await expectSound(page);

  await link(page, "Results").click();
  await button(page, "Record output").click();
  await says(page, "claude -p 'Audit the bill from Aden' --agent ocean");
  await field(page, "Output").fill("It is billed in euros.");
  const stream = claudeStream("In euros.", { name: "Read", result: "Tariff 7" });
  await page.getByLabel("Choose files").setInputFiles(
    ["Brest.jsonl", "out.jsonl"].map((name) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(stream),
    })),
  );
  await expect(region(page, "To be graded")).toContainText("2 of 3 cases");
  await expectSound(page);
  await page.getByLabel("Case", { exact: true }).selectOption("Audit the bill from Cork");
  await button(page, "Use it for the chosen case").click();
  await button(page, "Grade 3 cases").click();
  await expect(report(page)).toContainText("Passed on recorded output");
  await button(page, "Publish version 1").click();
  await says(page, "Version 1 is published: passed on recorded output.");
  await expectSound(page);
});
