import { expect, it } from "vitest";
import { patchBetween } from "@/lib/live/content-patch";
import {
  addAgents,
  draftOf,
  headingOf,
  must,
  owner,
  replacing,
  studioForEachTest,
} from "@/test/studio";
import { db } from "../database/client";
import { buildVersion } from "../version/build-version";
import { indexStaleDrafts } from "./index-stale-drafts";
import { saveDraft } from "./save-draft";
import { RUSH_SAVES } from "./save-rush";

studioForEachTest();
const slug = "tides";

/** A crowd saves nothing new, and behind it someone renames the agent. */
async function renameInRush(): Promise<void> {
  await addAgents(slug);
  const { revision: baseRevision, content: base } = await draftOf(slug);
  const save = (content: typeof base) =>
    saveDraft(owner, { slug, baseRevision, content, toBase: patchBetween(content, base) });
  const crowd = Array.from({ length: RUSH_SAVES }, () => save(base));
  await Promise.all([...crowd, save(replacing(base, "name: tides", "name: currents"))]);
  expect((await draftOf(slug)).text).toContain("name: currents");
  expect((await headingOf(slug)).name).toBe("tides");
}

it("brings the lists up to date after a rush", async () => {
  await renameInRush();
  await indexStaleDrafts();
  expect((await headingOf(slug)).name).toBe("currents");
  expect(await db().draft.count({ where: { isStale: true } })).toBe(0);
});

it("gives a version that is built during a rush the name in its text", async () => {
  await renameInRush();
  must(await buildVersion(owner, { slug, note: "" }));
  expect(await db().version.findMany()).toMatchObject([{ name: "currents" }]);
});
