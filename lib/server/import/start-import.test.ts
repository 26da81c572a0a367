import { describe, expect, it } from "vitest";
import { packArchive } from "@/lib/formats/archive";
import { LIMITS } from "@/lib/limits";
import { rawFile } from "@/test/definition";
import {
  agentAt,
  agentText,
  auditTrail,
  draftOf,
  edit,
  finishJob,
  headingOf,
  importFiles,
  must,
  owner,
  refusal,
  studioForEachTest,
} from "@/test/studio";
import { archiveDesigns } from "../design/archive-designs";
import { buildVersion } from "../version/build-version";
import { getVersion } from "../version/get-version";
import { previewImport } from "./preview-import";
import { startImport } from "./start-import";

studioForEachTest();
const slug = "tides";
const original = agentAt("north/tides.md", slug);
const twin = agentAt("south/tides.md", slug, "You row.");
const revised = (path: string) => agentAt(path, slug, "You read sea charts.");

it("keeps both files of one name, says so, and changes nothing the second time", async () => {
  expect(await importFiles([original, twin])).toEqual([
    { kind: "agent", slug, result: "created", notes: [] },
    {
      kind: "agent",
      slug: "tides-2",
      result: "created",
      notes: [expect.stringContaining("Both are kept")],
    },
  ]);
  expect((await draftOf("tides-2")).text).toBe(agentText(slug, "You row."));

  const before = await auditTrail();
  expect(await importFiles([twin, original])).toEqual([
    { kind: "agent", slug: "tides-2", result: "unchanged", notes: [] },
    { kind: "agent", slug, result: "unchanged", notes: [] },
  ]);
  expect(await auditTrail()).toEqual([...before, "job.started"]);
});

it("gives each of many files its own text, though some share a path", async () => {
  const names = Array.from({ length: 23 }, (_, index) => `tide-${index}`);
  const files = names.map((name) => agentAt("agent.md", name, `You chart ${name}.`));
  expect((await importFiles(files)).map(({ slug }) => slug)).toEqual(names);
  for (const name of names) {
    expect((await draftOf(name)).text).toBe(agentText(name, `You chart ${name}.`));
  }
});

it("creates a file once when two imports of it were planned together", async () => {
  const plan = async () => must(await startImport(owner, { files: [original] }));
  const [first, second] = [await plan(), await plan()];
  await finishJob(first);
  expect(await finishJob(second)).toMatchObject([{ slug, result: "unchanged" }]);
});

it("names each bad file with its line, and lets the rest through", async () => {
  const files = [
    rawFile(
      "broken.md",
      "---\nname: broken\ndescription: Breaks.\ntools: [Read\n---\nYou break.\n",
    ),
    agentAt("huge.md", "huge", "x".repeat(LIMITS.fileBytes)),
    rawFile("torn.zip", "not a zip"),
    rawFile("README.md", "# Crew"),
    { path: "crew.zip", bytes: packArchive([original, twin]) },
  ];
  const preview = must(await previewImport(owner, { files }));
  expect(preview).toMatchObject({
    files: [
      { path: original.path, slug, action: "create", errors: [] },
      { path: twin.path, slug: "tides-2", action: "create" },
    ],
    errors: [
      { path: "torn.zip" },
      { path: "broken.md", line: 4 },
      { path: "huge.md", message: expect.stringContaining("2 MB") },
    ],
    skipped: ["README.md"],
  });
  expect(await auditTrail()).toEqual([]);

  const started = must(await startImport(owner, { files }));
  expect(started.errors).toEqual(preview.errors);
  expect(await finishJob(started)).toMatchObject([{ slug }, { slug: "tides-2" }]);
});

describe("a later import", () => {
  it("matches by path, and merges with edits made in the studio, a new name too", async () => {
    await importFiles([twin, original]);
    await edit("tides-2", "name: tides", "name: currents");
    expect(await importFiles([revised(original.path)])).toEqual([
      { kind: "agent", slug: "tides-2", result: "updated", notes: [] },
    ]);
    expect((await draftOf("tides-2")).text).toBe(agentText("currents", "You read sea charts."));
  });

  it("keeps both texts where the studio changed the same line", async () => {
    await importFiles([original]);
    await edit(slug, "tide tables", "the stars");
    const [outcome] = await importFiles([revised(original.path)]);
    expect(outcome?.notes).toEqual([expect.stringContaining("both texts")]);
    expect(await draftOf(slug)).toMatchObject({
      text: agentText(slug, "You read the stars."),
      conflicts: [{ incoming: { files: [{ text: agentText(slug, "You read sea charts.") }] } }],
    });
  });

  it("does not undo the studio's edits when the file is as it was", async () => {
    await importFiles([original]);
    await edit(slug, "UTC", "GMT");
    expect(await importFiles([original])).toMatchObject([{ result: "unchanged" }]);
    expect((await draftOf(slug)).text).toContain("GMT");
  });

  it("matches by a name that one design has, and keeps the draft that it replaces", async () => {
    await importFiles([original]);
    expect(await importFiles([twin])).toMatchObject([{ slug, result: "updated" }]);
    expect((await draftOf(slug)).text).toContain("You row.");
    const { content } = must(await getVersion(owner, { slug, version: 1 }));
    expect(content.files[0].text).toBe(agentText(slug));
  });

  it("knows a moved file by its text, and then by its new path", async () => {
    await importFiles([original, twin]);
    const path = "west/tides.md";
    expect(await importFiles([{ ...twin, path }])).toMatchObject([
      { slug: "tides-2", result: "unchanged" },
    ]);
    expect(await importFiles([revised(path)])).toMatchObject([
      { slug: "tides-2", result: "updated" },
    ]);
  });

  it("builds on a draft that was exported over its source, with no false conflict", async () => {
    await importFiles([original]);
    await edit(slug, "tide tables", "charts");
    await importFiles([rawFile(original.path, (await draftOf(slug)).text)]);
    await importFiles([revised(original.path)]);
    expect(await draftOf(slug)).toMatchObject({
      text: agentText(slug, "You read sea charts."),
      conflicts: [],
    });
  });
});

describe("adopting", () => {
  const notAdopted = (reason: string) => ({
    notes: expect.arrayContaining([expect.stringMatching(`Not adopted.*${reason}`)]),
  });

  it("makes a design live once, and only the first of a name", async () => {
    expect(await importFiles([original, twin], { adopt: true })).toMatchObject([
      { notes: [] },
      notAdopted("already live"),
    ]);
    expect(await importFiles([original], { adopt: true })).toMatchObject([{ notes: [] }]);
    expect(await headingOf(slug)).toMatchObject({ live: 1, latest: 1, adopted: true });
    expect(await headingOf("tides-2")).toMatchObject({ live: null, latest: null });
  });

  it("is no way round the gates for a design that has a version or is archived", async () => {
    const files = [original, agentAt("north/moon.md", "moon")];
    await importFiles(files);
    await buildVersion(owner, { slug });
    await archiveDesigns(owner, { slugs: ["moon"] });
    expect(await importFiles(files, { adopt: true })).toMatchObject([
      notAdopted("has a version"),
      notAdopted("archived"),
    ]);
    expect((await headingOf(slug)).live).toBeNull();
  });

  it("is for owners", async () => {
    const started = await startImport(
      { ...owner, role: "editor" },
      { files: [original], adopt: true },
    );
    expect(started).toMatchObject(refusal("forbidden"));
  });
});

it("keeps the draft as a version when a file with no folder replaces it", async () => {
  await importFiles([agentAt("helper.md", "helper", "You are the first.")]);
  await importFiles([agentAt("helper.md", "helper", "You are the second.")]);
  const { content } = must(await getVersion(owner, { slug: "helper", version: 1 }));
  expect(content.files[0].text).toContain("You are the first.");
});
