import { expect, it } from "vitest";
import {
  addAgents,
  draftOf,
  edit,
  headingOf,
  must,
  owner,
  refusal,
  release,
  studioForEachTest,
} from "@/test/studio";
import { buildVersion } from "../version/build-version";
import { archiveDesigns } from "./archive-designs";
import { listDesigns } from "./list-designs";
import { unarchiveDesigns } from "./unarchive-designs";

studioForEachTest();
const slug = "tides";

it("takes a design out of the library, and undoing brings it back as it was", async () => {
  await addAgents(slug);
  await release(slug);
  const before = [await headingOf(slug), await draftOf(slug)];

  expect(must(await archiveDesigns(owner, { slugs: [slug, slug] }))).toEqual({
    archived: [slug],
    stillInstalled: [],
  });
  expect(must(await listDesigns(owner, {})).total).toBe(0);
  expect(must(await listDesigns(owner, { archived: "yes" })).total).toBe(1);
  expect(await buildVersion(owner, { slug })).toMatchObject(refusal("archived"));

  expect(must(await unarchiveDesigns(owner, { slugs: [slug] }))).toEqual({ unpublished: [] });
  expect([await headingOf(slug), await draftOf(slug)]).toEqual(before);
});

it("frees a live name, so the design comes back unpublished if another took it", async () => {
  await addAgents(slug, "moon");
  await release(slug);
  await archiveDesigns(owner, { slugs: [slug] });
  await edit("moon", "name: moon", "name: tides");
  await release("moon");
  expect(must(await unarchiveDesigns(owner, { slugs: [slug] }))).toEqual({ unpublished: [slug] });
  expect(await headingOf(slug)).toMatchObject({ live: null, latest: 1, archived: false });
});
