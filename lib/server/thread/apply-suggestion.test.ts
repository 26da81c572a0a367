import { beforeEach, expect, it } from "vitest";
import {
  addAgents,
  agentText,
  draftOf,
  edit,
  must,
  owner,
  refusal,
  replacing,
  studioForEachTest,
} from "@/test/studio";
import { addGuest, addMember, comment, slug, threadsFor } from "@/test/threads";
import { saveDraft } from "../draft/save-draft";
import { applySuggestion } from "./apply-suggestion";

studioForEachTest();
beforeEach(() => addAgents(slug));

const CHARTS = "You read charts.";

it("replaces the lines where they now are, and resolves the thread", async () => {
  const suggested = await comment(owner, "", CHARTS);
  await edit(slug, "You read", "# Pilot\n\nYou read");
  must(await applySuggestion(owner, suggested));
  expect((await draftOf(slug)).text).toBe(agentText(slug, `# Pilot\n\n${CHARTS}`));
  expect(await threadsFor(owner)).toMatchObject([
    { isResolved: true, comments: [{ isApplied: true }] },
  ]);
});

it("applies once when two people click together, even if the old lines remain", async () => {
  const twice = "You read tide tables.\nYou read charts.";
  const suggested = await comment(owner, "", twice);
  const answers = await Promise.all([1, 2].map(() => applySuggestion(owner, suggested)));
  expect(answers).toMatchObject([{ ok: true }, refusal("conflict")]);
  expect((await draftOf(slug)).text).toBe(agentText(slug, twice));
});

it.each([
  ["You read the tide tables.", "The draft has changed at line 8 since this was suggested."],
  ["", "The lines that this would replace are no longer in the draft."],
])("is refused when the line has become %j, and loses nothing", async (now, message) => {
  const suggested = await comment(owner, "", CHARTS);
  await edit(slug, "You read tide tables.", now);
  const draft = await draftOf(slug);
  expect(await applySuggestion(owner, suggested)).toMatchObject({ error: { message } });
  expect(await draftOf(slug)).toEqual(draft);
  expect(await threadsFor(owner)).toMatchObject([
    { isResolved: false, comments: [{ suggestion: CHARTS, isApplied: false }] },
  ]);
});

it("merges with a save that was on its way", async () => {
  const { revision: baseRevision, content } = await draftOf(slug);
  must(await applySuggestion(owner, await comment(owner, "", CHARTS)));
  must(await saveDraft(owner, { slug, baseRevision, content: replacing(content, "UTC", "GMT") }));
  expect((await draftOf(slug)).text).toBe(agentText(slug, CHARTS).replace("UTC", "GMT"));
});

it("is for those who may edit", async () => {
  for (const actor of [await addMember("reviewer", "Reviewer"), await addGuest("comment")]) {
    const suggested = await comment(actor, "", CHARTS);
    expect(await applySuggestion(actor, suggested)).toMatchObject(refusal("forbidden"));
  }
  const guest = await addGuest("edit");
  must(await applySuggestion(guest, await comment(guest, "", CHARTS)));
});
