import fs from "node:fs";
import { expect, it } from "vitest";
import { agentFile, project } from "@/test/cli";

it("installs to a folder that it has never seen, with no terminal, and takes it back", async () => {
  const { prepare, at, json, run, read, write } = project({
    "crew/ledger.md": agentFile("ledger"),
  });
  const file = "app/.claude/agents/ledger.md";
  const target = ["ledger", "--target", at("app")];
  await prepare("import", "crew", "--adopt");

  const shown = await run("install", ...target, "--dry-run");
  expect(shown.stdout).toMatch(
    /ledger {2}install version 1\n {2}create .*\n.*\n.*\n {4}\+name: ledger/,
  );
  expect([shown.status, fs.existsSync(at("app"))]).toEqual([0, false]);

  expect(await json("install", ...target)).toMatchObject({
    status: 0,
    written: [file],
    losses: [],
    errors: [],
    plan: { designs: [{ name: "ledger", change: "install", to: 1, testing: false }] },
  });
  expect(read(file)).toBe(agentFile("ledger"));

  write({ [file]: "Edited" });
  expect(await json("install", ...target)).toMatchObject({
    status: 1,
    written: [],
    errors: [{ message: expect.stringContaining("Pass --force") }],
  });
  expect(await json("install", "--all", "--target", at("app"), "--force")).toMatchObject({
    status: 0,
    written: [file],
  });
  expect(await json("uninstall", ...target)).toMatchObject({ status: 0, removed: [file] });
  expect(fs.readdirSync(at("app"))).toEqual([]);
});

it("upgrades what a target has with --behind, and adds nothing", async () => {
  const files = { "crew/ledger.md": agentFile("ledger"), "crew/payroll.md": agentFile("payroll") };
  const { prepare, at, json, write } = project(files);
  const target = ["--target", at("app")];
  await prepare("import", "crew", "--adopt");
  await prepare("install", "ledger", ...target);
  expect(await json("install", "--behind", ...target)).toMatchObject({ status: 0, written: [] });

  write({ "crew/ledger.md": `${agentFile("ledger")}Round half up.\n` });
  await prepare("import", "crew");
  await prepare("evaluate", "ledger");
  await prepare("publish", "ledger");
  expect(await json("install", "--behind", ...target)).toMatchObject({
    status: 0,
    written: ["app/.claude/agents/ledger.md"],
    plan: { designs: [{ name: "ledger", change: "upgrade", to: 2 }] },
  });
});
