import fs from "node:fs";
import { expect, it } from "vitest";
import { agentFile, project } from "@/test/cli";

const FILE = "shop/.claude/agents/freight.md";

it("exits with 1 once an installed file has been edited or deleted, and names it", async () => {
  const here = project({ "freight.md": agentFile("freight") });
  expect(await here.json("status")).toMatchObject({ status: 0, drift: false, targets: [] });
  await here.prepare("import", "freight.md", "--adopt");
  await here.prepare("install", "freight", "--target", "./shop");
  expect(await here.json("status")).toMatchObject({
    status: 0,
    targets: [{ inStep: 1, files: [] }],
  });

  here.write({ [FILE]: `${agentFile("freight")}Be brief.\n` });
  const file = { path: FILE, state: "changed_on_disk", name: "freight", version: 1 };
  expect(await here.json("status")).toMatchObject({ status: 1, targets: [{ files: [file] }] });
  expect((await here.run("pull", "--target", "shop")).stdout).toContain("Publish what was pulled");
  fs.rmSync(here.at(FILE));
  const shown = await here.run("status", "--target", "shop");
  expect(shown).toMatchObject({ status: 1, stdout: expect.stringContaining(`missing  ${FILE}`) });
  expect(shown.stdout).toContain("`muster install NAME --target shop` writes what is missing.");
  const away = await here.run("uninstall", "freight", "--target", "shop");
  expect(away.stdout).toMatch(/gone +\.claude\/agents\/freight\.md/);
}, 60_000);

it("links a folder, pulls an edit, and writes a deleted file again when it is named", async () => {
  const here = project({ [FILE]: agentFile("freight") });
  expect(await here.json("link", "./shpo")).toMatchObject({ status: 2 });
  expect(await here.json("link", "shop")).toMatchObject({ status: 0, target: "shop", created: 1 });

  const edited = `${agentFile("freight")}Be brief.\n`;
  here.write({ [FILE]: edited });
  expect(await here.json("pull")).toMatchObject({
    status: 0,
    pulled: [{ name: "freight", result: "merged" }],
  });
  fs.rmSync(here.at(FILE));
  expect(await here.json("push", "freight")).toMatchObject({
    status: 0,
    files: [{ path: FILE, change: "create" }],
  });
  expect(here.read(FILE)).toBe(edited);
}, 60_000);
