import { expect, it } from "vitest";
import { fullAnswers } from "@/test/sample-answers";
import {
  addAgents,
  agentAt,
  auditTrail,
  connect,
  draftOf,
  edit,
  headingOf,
  importFiles,
  owner,
  refusal,
  release,
  replacing,
  studioForEachTest,
} from "@/test/studio";
import { db } from "./database/client";
import { archiveDesigns } from "./design/archive-designs";
import { changeSlug } from "./design/change-slug";
import { createDesign } from "./design/create-design";
import { duplicateDesign } from "./design/duplicate-design";
import { unarchiveDesigns } from "./design/unarchive-designs";
import { resolveConflict } from "./draft/resolve-conflict";
import { saveDraft } from "./draft/save-draft";
import { cancelJob } from "./job/cancel-job";
import { rollBack } from "./release/roll-back";
import { tuneRule } from "./settings/tune-rule";
import { buildVersion } from "./version/build-version";
import { restoreVersion } from "./version/restore-version";

studioForEachTest();
const slug = "tides";

it("records every write in the audit trail", async () => {
  const answers = fullAnswers();
  const saveStale = async () => {
    const content = replacing((await draftOf(slug)).content, "GMT", "CET");
    return saveDraft(owner, { slug, baseRevision: 1, content });
  };
  const settle = async () => {
    const id = (await draftOf(slug)).conflicts[0]?.id ?? "";
    return resolveConflict(owner, { slug, id, choice: "kept" });
  };
  const cancel = async () =>
    cancelJob(owner, await db().job.findFirstOrThrow({ where: { status: "running" } }));
  const writes: [() => Promise<unknown>, string][] = [
    [
      () => importFiles([agentAt("a/tides.md", slug)], { adopt: true }),
      "job.started design.imported version.built version.adopted",
    ],
    [() => edit(slug, "UTC", "GMT"), "draft.saved"],
    [() => edit(slug, "GMT", "GMT"), ""],
    [saveStale, "conflict.recorded"],
    [settle, "conflict.resolved"],
    [() => release(slug), "version.built version.evaluated version.published"],
    [() => rollBack(owner, { slug, version: 1 }), "version.rolled-back"],
    [() => restoreVersion(owner, { slug, version: 1 }), "version.restored"],
    [() => importFiles([agentAt("a/tides.md", slug, "You row.")]), "job.started draft.reimported"],
    [() => duplicateDesign(owner, { slug }), "design.duplicated"],
    [() => changeSlug(owner, { slug, to: "ebb" }), "design.renamed"],
    [() => archiveDesigns(owner, { slugs: [slug] }), "design.archived"],
    [() => unarchiveDesigns(owner, { slugs: [slug] }), "design.unarchived"],
    [() => createDesign(owner, { answers, confirmed: true }), "design.created version.built"],
    [
      () => createDesign(owner, { answers, confirmed: false, overwrite: answers.name }),
      "draft.replaced",
    ],
    [() => tuneRule(owner, { rule: "secret", level: "error" }), "settings.changed job.started"],
    [cancel, "job.cancelled"],
  ];
  for (const [write, events] of writes) {
    const { length } = await auditTrail();
    await write();
    expect((await auditTrail()).slice(length).join(" ")).toBe(events);
  }
});

it("undoes what a use case has written when it then fails", async () => {
  await addAgents(slug);
  const before = await auditTrail();
  expect(await archiveDesigns(owner, { slugs: [slug, "sun"] })).toMatchObject(refusal("not_found"));
  expect((await headingOf(slug)).archived).toBe(false);
  expect(await auditTrail()).toEqual(before);
});

it("undoes a write whose audit event cannot be recorded", async () => {
  await addAgents(slug);
  connect().exec(
    "CREATE TRIGGER jam BEFORE INSERT ON AuditEvent BEGIN SELECT RAISE(ABORT, 'Jammed'); END",
  );
  await expect(buildVersion(owner, { slug })).rejects.toThrow();
  expect((await headingOf(slug)).latest).toBeNull();
});
