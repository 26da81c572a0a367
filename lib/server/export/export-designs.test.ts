import { describe, expect, it } from "vitest";
import { packArchive } from "@/lib/formats/archive";
import { encodeFile } from "@/lib/formats/encoding";
import type { RawFile } from "@/lib/formats/source-file";
import { corpus, corpusFiles } from "@/test/corpus";
import {
  addAgents,
  agentText,
  auditTrail,
  edit,
  importFiles,
  MIGRATIONS,
  must,
  owner,
  release,
  scratchFolder,
  studioForEachTest,
} from "@/test/studio";
import { closeDatabase } from "../database/client";
import { openStudio } from "../database/open-studio";
import { exportDesigns } from "./export-designs";

studioForEachTest();

async function exportDrafts(slugs: string[]): Promise<RawFile[]> {
  const { items } = must(await exportDesigns(owner, { slugs, edition: "draft", to: "claude" }));
  return items.map(({ files: [file] }) => ({ path: file.path, bytes: encodeFile(file) }));
}

function bytesOf(files: RawFile[]): string[] {
  return files.map(({ bytes }) => Buffer.from(bytes).toString("latin1"));
}

it("exports what is live unless told otherwise, and names what it cannot", async () => {
  await addAgents("tides", "moon");
  await release("tides");
  await edit("tides", "UTC", "GMT");
  const items = [{ files: [{ path: ".claude/agents/tides.md", text: agentText("tides") }] }];

  expect(must(await exportDesigns(owner, { to: "claude" }))).toMatchObject({ items, missing: [] });
  expect(must(await exportDesigns(owner, { to: "claude", edition: 1 }))).toMatchObject({
    items,
    missing: [{ slug: "moon" }],
  });
  expect(
    must(await exportDesigns(owner, { to: "claude", slugs: ["moon", "sun"] })).missing,
  ).toMatchObject([
    { message: expect.stringContaining("moon is not published") },
    { message: expect.stringContaining('no design called "sun"') },
  ]);
});

it("gives back a file's encoding and line ends", async () => {
  const text = `\ufeff${agentText("tides", "Café").replaceAll("\n", "\r\n")}`;
  const files = [{ path: "tides.md", bytes: Buffer.from(text, "utf16le") }];
  await importFiles(files);
  expect(bytesOf(await exportDrafts(["tides"]))).toEqual(bytesOf(files));
});

describe.skipIf(!corpus)("with real files", () => {
  it("imports all 86, twice without a change, and exports the same bytes from studio to studio", async () => {
    const files = corpusFiles("claude").filter(({ path }) => path.endsWith(".md"));
    const outcomes = await importFiles(files);
    const slugs = outcomes.map(({ slug }) => slug);
    expect(outcomes.filter(({ result }) => result === "created")).toHaveLength(86);
    expect(outcomes.filter(({ notes }) => notes.length > 0)).toHaveLength(3);
    const unchanged = slugs.map((slug) => ({
      kind: "agent",
      slug,
      result: "unchanged",
      notes: [],
    }));

    const before = await auditTrail();
    expect(await importFiles(files)).toEqual(unchanged);
    expect(await auditTrail()).toEqual([...before, "job.started"]);

    const exported = await exportDrafts(slugs);
    expect(bytesOf(exported)).toEqual(bytesOf(files));
    const zip = [{ path: "agents.zip", bytes: packArchive(exported) }];
    expect(await importFiles(zip)).toEqual(unchanged);
    expect(await importFiles(files)).toEqual(unchanged);

    await closeDatabase();
    must(openStudio(scratchFolder(), MIGRATIONS));
    const again = await exportDrafts((await importFiles(zip)).map(({ slug }) => slug));
    expect(bytesOf(again)).toEqual(bytesOf(files));
    expect(again.map(({ path }) => path)).toEqual(exported.map(({ path }) => path));
  });
});
