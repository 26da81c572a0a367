import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import type { AnyFormatId } from "@/lib/formats/format-id";
import type { ShipRequest } from "@/lib/ship/plan";
import { rawFile } from "@/test/definition";
import { agentText, importFiles, must, owner, studioForEachTest } from "@/test/studio";
import { folderTarget } from "@/test/targets";
import { applyInstall } from "../apply-install";

studioForEachTest();

const THEIRS = '{\n  "mcpServers": {\n    "docs": { "env": { "KEY": "their-key" } }\n  }\n}\n';

/** `tides` and `winds` need a formula, and `berths` does not. */
async function projectFor(hosts: AnyFormatId[], settings?: string) {
  const scoring = (name: string) =>
    agentText(name).replace("Grep", "Grep, Glob, mcp__muster__lead_score");
  const texts = [scoring("tides"), scoring("winds"), agentText("berths")];
  await importFiles(
    texts.map((text, at) => rawFile(`${at}.md`, text)),
    { adopt: true },
  );
  const target = await folderTarget(hosts);
  const file = path.join(target.address, ".mcp.json");
  if (settings) fs.writeFileSync(file, settings);
  const ship = async (request: ShipRequest) =>
    must(await applyInstall(owner, { target: target.name, request, consents: [] }));
  return {
    install: (...slugs: string[]) =>
      ship({ action: "install", designs: slugs.map((slug) => ({ slug })) }),
    uninstall: (...slugs: string[]) => ship({ action: "uninstall", slugs }),
    read: () => fs.readFileSync(file, "utf8"),
    list: () => fs.readdirSync(target.address),
  };
}

it("keeps the entry in their settings for as long as an agent needs it, and shows none of theirs", async () => {
  const { install, uninstall, read } = await projectFor(["claude"], THEIRS);
  expect((await install("berths")).shared).toEqual([]);
  const plan = await install("tides", "winds");
  expect(plan.shared).toMatchObject([{ path: ".mcp.json", change: "update" }]);
  expect(JSON.stringify(plan)).not.toContain("their-key");
  expect(Object.keys(JSON.parse(read()).mcpServers)).toEqual(["muster", "docs"]);
  await uninstall("tides");
  expect(read()).toContain("--formulas-only");
  await uninstall("winds");
  expect(read()).toBe(THEIRS);
});

it("writes a file that two hosts share once, and removes the files that it made", async () => {
  const { install, uninstall, list } = await projectFor(["claude", "copilot", "gemini"]);
  const paths = (await install("tides")).shared.map(({ path }) => path);
  expect(paths.filter((one) => one.endsWith(".json"))).toEqual([
    ".mcp.json",
    ".gemini/settings.json",
  ]);
  await uninstall("tides");
  expect(list()).toEqual([]);
});

it("leaves their own `muster` alone, and says so", async () => {
  const theirs = THEIRS.replace("docs", "muster");
  const { install, uninstall, read } = await projectFor(["claude"], theirs);
  expect((await install("tides")).notes.join(" ")).toContain("already has a server named `muster`");
  await uninstall("tides");
  expect(read()).toBe(theirs);
});
