import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import {
  addAgents,
  agentAt,
  edit,
  giveTriggerCases,
  importFiles,
  must,
  owner,
  release,
  scratchFolder,
  studioForEachTest,
} from "@/test/studio";
import { filesUnder } from "../disk/files-under";
import { writeExport } from "../disk/write-export";
import { evaluateDesign } from "../evaluation/evaluate-design";
import { type Edition, exportDesigns } from "./export-designs";

studioForEachTest();

async function exportTo(root: string, edition: Edition) {
  const { items } = must(await exportDesigns(owner, { slugs: ["tides"], to: "guild", edition }));
  const outcome = writeExport(items, { to: "guild", root, force: false });
  expect(outcome.errors).toEqual([]);
  const guild = `${root}/.guild/`;
  return {
    ...outcome,
    paths: filesUnder(guild)
      .map((file) => path.relative(guild, file))
      .sort(),
    read: (file: string) => parse(fs.readFileSync(path.join(guild, file), "utf8")),
  };
}

it("exports a failed version as proposed and rejected, then moves it once it is live", async () => {
  const root = scratchFolder();
  await importFiles([agentAt("tides.md", "tides")]);
  must(await evaluateDesign(owner, { slug: "tides" }));
  expect((await exportTo(root, "draft")).paths).toEqual([
    "agents/proposed/tides.md",
    "evolve/tides-v1-e1/extraction-check.json",
    "evolve/tides-v1-e1/handoff.json",
    "evolve/tides-v1-e1/proposed-tides-rejected.md",
  ]);

  await giveTriggerCases("tides");
  await release("tides");
  const { paths, read } = await exportTo(root, "live");
  expect(paths.filter((file) => !file.startsWith("evolve/"))).toEqual([
    "agents/registry.yaml",
    "agents/tides.md",
    "skills/registry.yaml",
    "skills/tides-core/SKILL.md",
    "skills/tides-core/evals.json",
  ]);
  expect(read("evolve/tides-v2-e2/handoff.json").outcome).toBe("registered");
  expect(read("skills/registry.yaml").skills).toMatchObject([
    { id: "tides-core", file: ".guild/skills/tides-core/SKILL.md", used_by: ["tides"] },
  ]);
});

it("leaves a proposed file that differs, and a skills registry that a person wrote", async () => {
  const root = scratchFolder();
  await addAgents("tides");
  await release("tides");
  await edit("tides", "UTC", "local time");
  await exportTo(root, "draft");
  const registry = path.join(root, ".guild/skills/registry.yaml");
  fs.writeFileSync(registry, "skills:\n  - id: ours\n");

  const { paths, read, foreignIndexes } = await exportTo(root, "live");
  expect(paths).toEqual(expect.arrayContaining(["agents/proposed/tides.md", "agents/tides.md"]));
  expect(foreignIndexes).toEqual([registry]);
  expect(read("skills/registry.yaml")).toEqual({ skills: [{ id: "ours" }] });
});
