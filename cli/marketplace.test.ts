import fs from "node:fs";
import { expect, it } from "vitest";
import { agentFile, project } from "@/test/cli";

it("writes a marketplace once wider access is allowed, and then only what is chosen", async () => {
  const { prepare, at, json, run } = project({
    "in/freight.md": agentFile("freight"),
    "in/customs.md": agentFile("customs", ["permissionMode: plan"]),
  });
  await prepare("import", "in", "--adopt");
  expect(await json("marketplace", "--out", "port")).toMatchObject({
    status: 1,
    applied: false,
    errors: [{ message: expect.stringContaining("--allow-wider") }],
  });
  expect(fs.existsSync(at("port"))).toBe(false);

  const { status, stdout } = await run("marketplace", "--out", "port", "--allow-wider");
  expect(status).toBe(0);
  expect(stdout).toContain("claude plugin marketplace add ./port");
  expect(await json("marketplace", "freight", "--out", "port")).toMatchObject({
    status: 0,
    name: "port",
    plugins: [{ name: "freight", designs: [{ name: "freight", version: 1 }] }],
    removed: [
      "port/plugins/customs/.claude-plugin/plugin.json",
      "port/plugins/customs/agents/customs.md",
    ],
  });
});
