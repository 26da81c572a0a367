import fs from "node:fs";
import { serveMcp } from "../test/mcp-server";
import { expectSound } from "./soundness";
import { agentFile, expect, open, reload, test } from "./studio";

const field = (page, label) => page.getByLabel(label, { exact: true });
const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a gap leads to a formula, and back once its example passes", async ({ page }) => {
  const request = {
    outputs: "enterprise value",
    for: "values a company by discounted cash flow",
    back: "/agents?q=worth",
  };
  await open(page, `/catalog/formulas/new?${new URLSearchParams(request)}`);
  await expect(field(page, "Name of output 1")).toHaveValue("enterprise_value");
  await expectSound(page);
  const starter = page.getByRole("region", { name: "Starters" }).getByRole("button").first();
  await expect(starter).toContainText("Discounted cash flow Suggested");
  await starter.click();

  await field(page, "Expression of output 4").fill("enterprise_value - net_dept");
  await expect(page.locator("mark")).toHaveText("net_dept");
  await expect(button(page, "Save unfinished")).toBeVisible();
  await expectSound(page);
  await reload(page);
  await expect(page.locator("mark")).toHaveText("net_dept");
  await field(page, "Expression of output 4").fill("enterprise_value + net_debt");
  await expect(page.getByText("But it gives 1631.81818181818")).toBeVisible();
  await field(page, "Expression of output 4").fill("enterprise_value - net_debt");
  await button(page, "Save and go back").click();
  await expect(page).toHaveURL("/agents?q=worth&made=mcp__muster__discounted_cash_flow");
});

test("a formula that a live agent uses warns before it is changed or archived", async ({
  page,
  studio,
}) => {
  const extra = "tools: Read, mcp__muster__fee\n";
  await studio.seed({ "freight.md": agentFile("freight", { extra }) }, "--adopt");
  await open(page, "/catalog/formulas/new?name=Fee");
  await field(page, "Name of input 1").pressSequentially("重量");
  await field(page, "Name of output 1").fill("fee");
  await field(page, "Expression of output 1").fill("100 / 重量");
  await field(page, "重量, given").fill("0");
  await expect(page.getByText("This divides by zero.")).toBeVisible();
  await field(page, "重量, given").fill("3");
  await field(page, "fee, expected").fill("33.33");
  await button(page, "Save").click();

  await expect(page.getByRole("dialog")).toContainText("Live, version 1");
  await expectSound(page);
  await page.getByRole("link", { name: "Open the formula" }).click();
  await expect(page.getByText("Live designs use this")).toBeVisible();
  await page.goBack();
  await button(page, "Archive").click();
  await button(page, "Archive anyway").click();
  await expect(button(page, "Restore fee")).toBeVisible();
  await expect(button(page, "Fee")).toBeHidden();
  await button(page, "Undo").click();
  await expect(button(page, "Fee")).toBeVisible();
});

test("an owner connects a server, and registers the source that it reaches", async ({ page }) => {
  const key = "Bearer tok-8f3a91c07be24d55";
  const server = await serveMcp({ authorization: key });
  await open(page, "/catalog");
  await page.getByRole("link", { name: "Connect a server" }).click();
  await field(page, "Name").fill("harbour");
  await field(page, "Address").fill(server.address.url);
  await button(page, "Connect and save").click();
  await expect(page.getByText("It refused the credentials")).toBeVisible();
  await expectSound(page);
  await field(page, "Name of header 1").fill("Authorization");
  await field(page, "Value of header 1").fill(key);
  await button(page, "Connect and save").click();
  await expect(page.getByText("It offers 3 tools.")).toBeVisible();
  server.close();

  await open(page, "/catalog/servers/harbour/edit");
  await expect(field(page, "Source of header 1")).toHaveValue("keep");
  expect(await page.content()).not.toContain("8f3a91c0");

  await open(page, "/catalog?kind=mcp");
  await field(page, "Search the catalog").fill("tides");
  await expect(page).toHaveURL("/catalog?kind=mcp&q=tides");
  await expect(page.getByRole("region", { name: "MCP tools" }).getByRole("listitem")).toHaveText([
    /tides\.today.*Undeclared access/,
  ]);
  await open(page, "/catalog");
  await button(page, "Register a source").click();
  await field(page, "Name").fill("Tide Watch");
  await field(page, "Hosts").fill("tidewatch.org");
  await button(page, "Register").click();
  await expect(button(page, "Tide Watch")).toBeVisible();
  await expect(page.getByRole("region", { name: "MCP tools" })).not.toContainText("Undeclared");
  await page.setViewportSize({ width: 390, height: 800 });
  await expectSound(page);
});

test("a skill's spec shows the trade-off of an outside source, and cannot be bound", async ({
  page,
}) => {
  await open(page, "/catalog/skills/new?name=Tide+height&outputs=height&for=Gives+the+tide.");
  await field(page, "Given in example 1").fill("Dover at high water");
  await field(page, "Expected in example 1").fill("6.8");
  await field(page, "Data sources").fill("Tide Watch");
  await page.keyboard.press("Enter");
  await expect(button(page, "Save")).toBeDisabled();
  await expectSound(page);
  await page.getByLabel("Use an outside source all the same").check();
  const download = page.waitForEvent("download");
  await button(page, "Download SKILL.md").click();
  expect(fs.readFileSync(await (await download).path(), "utf8")).toContain(
    "data_source: Tide Watch",
  );
  await button(page, "Save").click();
  await expect(page).toHaveURL("/catalog?open=skill%3Atide-height");
  await reload(page);
  await expect(page.getByRole("dialog")).toContainText("It is only a spec");
});
