import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { strFromU8, unzipSync } from "fflate";
import { expectSound } from "./soundness";
import { agentFile, chooseFromMenu, download, expect, open, reload, test } from "./studio";

test("an assistant connected from Settings saves a draft, which exports with its formula server", async ({
  page,
}) => {
  await open(page, "/settings/mcp");
  await expect(page.getByText("claude mcp add --scope user muster-studio --")).toBeVisible();
  await expect(page.getByRole("region", { name: "Formula tools" })).toContainText("lead_score");
  await expectSound(page);
  await page.getByLabel("Assistant", { exact: true }).selectOption("cursor");
  await reload(page);
  const snippet = page.getByRole("region", { name: "Add to ~/.cursor/mcp.json" }).locator("pre");
  const { command, args } = JSON.parse(await snippet.innerText()).mcpServers["muster-studio"];

  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command, args }));
  const text = agentFile("leads", { extra: "tools: Read, mcp__muster__lead_score\n" });
  const saved = await client
    .callTool({ name: "save-draft", arguments: { text } })
    .finally(() => client.close());

  await open(page, saved.structuredContent.design.url);
  await chooseFromMenu(page, "More actions", "Export");
  await expect(page.getByText("with paths of this machine")).toBeVisible();
  await expectSound(page);
  const zip = unzipSync((await download(page, "Download zip")).bytes);
  expect(JSON.parse(strFromU8(zip[".mcp.json"])).mcpServers.muster).toMatchObject({
    command,
    args: [...args, "--formulas-only"],
  });

  await open(page, "/settings/audit");
  await expect(page.getByRole("main").getByText("Assistant (MCP)").last()).toBeVisible();
});
