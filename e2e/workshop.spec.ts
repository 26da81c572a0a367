import { startScriptedModel } from "../test/scripted-model";
import { expectSound } from "./soundness";
import { agentFile, button, expect, field, open, preview, saved, test } from "./studio";
import { SOUND_PARCEL_DESK } from "./team-files";

const DCF = "mcp__muster__discounted_cash_flow";
const FIGURES = {
  cash_flows: [100, 110, 121],
  discount_rate: 0.1,
  terminal_growth: 0.02,
  net_debt: 200,
};

const region = (page, name) => page.getByRole("region", { name, exact: true });
const link = (scope, name) => scope.getByRole("link", { name, exact: true });

async function propose(page, sentence) {
  await open(page, "/agents/new");
  await field(page, "What is its one job?").fill(sentence);
  await button(page, "Propose an agent").click();
  await expect(region(page, "Recommended path")).toBeVisible();
}

async function makeFormula(page, starter) {
  await link(region(page, "Tooling plan"), "Make the formula tool").click();
  await region(page, "Starters").getByRole("button", { name: starter }).click();
  await button(page, "Save and go back").click();
}

function callsTheTool({ results }) {
  if (results.length === 0) return { calls: [{ name: DCF, input: FIGURES }] };
  const { enterprise_value: whole, equity_value: owners } = JSON.parse(results[0]);
  return `The enterprise value is ${whole.toFixed(2)}. The equity value is ${owners.toFixed(2)}.`;
}

test("a valuation agent is blocked without a tool, and published only once it calls one", async ({
  page,
  studio,
}) => {
  const model = await startScriptedModel(
    () => "The enterprise value is 1,650.00. The equity value is 1,450.00.",
  );
  await model.makeDefault(studio.data);

  await propose(page, "values a company by discounted cash flow");
  await expect(region(page, "Recommended path")).toContainText("Build a new agent with tools");
  await field(page, "Name").fill("valuer");
  await expectSound(page);
  await button(page, "Build it").click();
  await expect(field(page, "Name of number 1")).toHaveValue("enterprise value");
  await button(page, "Next: Route").click();
  await button(page, "Next: Confirm").click();
  await expect(region(page, "Gap report")).toContainText("No tool computes “enterprise value”");
  await expect(region(page, "Tooling plan")).toContainText("it gives enterprise value 1431.82");
  await expect(button(page, "Confirm and create")).toBeDisabled();
  await expectSound(page);

  await makeFormula(page, /Discounted cash flow/);
  await expect(region(page, "Gap report")).toContainText(
    "Bound. Computes enterprise value and equity value",
  );
  await expect(page).toHaveURL("/agents/new?step=confirm");
  await expect(preview(page)).toContainText(`the equity value from ${DCF}`);
  await expect(page.getByRole("checkbox", { name: /worked example 1/ })).toBeChecked();
  expect((await studio.cli("list")).designs).toEqual([]);
  await button(page, "Confirm and create").click();
  await expect(page.getByText("Version 1 is in testing and has not passed yet.")).toBeVisible();
  await expect(button(page, "Publish version 1")).toBeHidden();

  await button(page, "Evaluate version 1").click();
  await expect(
    page.getByText("Version 1 was rejected at the gate “Behaviour cases”."),
  ).toBeVisible();
  await expect(button(page, "Publish version 1")).toBeHidden();
  await expect(studio.cli("publish", "valuer")).rejects.toMatchObject({
    stdout: expect.stringContaining("did not pass"),
  });

  model.script = callsTheTool;
  await button(page, "More actions").first().click();
  await page.getByRole("menuitem", { name: /Evaluate/ }).click();
  await expect(page.getByText(/Version 1 passed on .* and is ready to publish/)).toBeVisible();
  await button(page, "Publish version 1").click();
  await expect(page.getByText(/Version 1 is published: passed on/)).toBeVisible();
  await model.close();

  await propose(page, "Values companies by discounted cash flow");
  await expect(region(page, "Capabilities")).toContainText("Discounted cash flow");
  await expect(region(page, "Runtime agents")).toContainText(`Bound: ${DCF}`);
  await expect(region(page, "Recommended path")).toContainText("Adapt an existing agent");
});

test("an imported agent gets advice on unknown tools, and binds a formula from its form", async ({
  page,
  studio,
}) => {
  const extra = "tools: Read, mcp__jira__search\n";
  await studio.seed({ "ocean.md": agentFile("ocean", { extra }) });
  await open(page, "/agents/ocean");
  const report = region(page, "Gap report");
  await expect(report.getByRole("list", { name: "Suggested" })).toContainText("mcp__jira__search");
  await expect(report).toContainText("Nothing blocks it");

  await field(page, "Name of number 1").fill("overcharge ratio");
  await expect(report).toContainText("Blocked");
  await expectSound(page);
  await makeFormula(page, /^Ratio/);
  await expect(report).toContainText("Bound. Computes overcharge ratio");
  await saved(page);
  expect(await studio.draftText("ocean")).toContain(
    "tools: Read, mcp__jira__search, mcp__muster__overcharge_ratio",
  );
});

test("a team's member gets its formula the same way", async ({ page, studio }) => {
  await studio.seed({ "desk.yaml": SOUND_PARCEL_DESK });
  await open(page, "/teams/parcel-desk");
  await button(page, "Freight Books a van").click();
  await button(page, /^Computed numbers/).click();
  await field(page, "Name of number 1").fill("load ratio");
  await makeFormula(page, /^Ratio/);
  await expect(page.getByRole("heading", { name: "Freight" }).first()).toBeVisible();
  await expect(region(page, "Gap report")).toContainText("Bound. Computes load ratio");
  await saved(page);
});

test("an option is picked by its number or its letter, but not while typing", async ({ page }) => {
  await propose(page, "Reviews database migrations for locking and data loss");
  await page.keyboard.press("2");
  await expect(page.getByRole("radio", { name: "Also make the clear-cut changes" })).toBeChecked();
  await page.keyboard.press("b");
  const second = page
    .getByRole("group")
    .filter({ hasText: "PostgreSQL" })
    .getByRole("radio")
    .nth(1);
  await expect(second).toBeChecked();
  await field(page, "Name").press("1");
  await expect(second).toBeChecked();
  await expect(page.getByRole("radio", { name: "Report only" })).not.toBeChecked();
});
