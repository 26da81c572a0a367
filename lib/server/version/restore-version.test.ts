import { expect, it } from "vitest";
import {
  addAgents,
  agentText,
  draftOf,
  edit,
  headingOf,
  must,
  owner,
  refusal,
  release,
  studioForEachTest,
} from "@/test/studio";
import { restoreVersion } from "./restore-version";

studioForEachTest();
const slug = "tides";

it("first keeps text that no version holds, and leaves the live version alone", async () => {
  await addAgents(slug);
  await release(slug);
  await edit(slug, "UTC", "GMT");

  expect(must(await restoreVersion(owner, { slug, version: 1 }))).toEqual({ keptAs: 2 });
  expect((await draftOf(slug)).text).toBe(agentText(slug));
  expect(must(await restoreVersion(owner, { slug, version: 2 }))).toEqual({ keptAs: null });
  expect((await draftOf(slug)).text).toContain("GMT");
  expect(await headingOf(slug)).toMatchObject({ live: 1, latest: 2 });
});

it("refuses a version that does not exist", async () => {
  await addAgents(slug);
  expect(await restoreVersion(owner, { slug, version: 4 })).toMatchObject(refusal("not_found"));
});
