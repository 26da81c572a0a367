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
import { evaluateDesign } from "../evaluation/evaluate-design";
import { rollBack } from "./roll-back";

studioForEachTest();
const slug = "tides";

it("goes only to a version that was live, and leaves the draft alone", async () => {
  await addAgents(slug);
  await release(slug);
  await edit(slug, "UTC", "GMT");
  await evaluateDesign(owner, { slug });
  await edit(slug, "GMT", "CET");
  await release(slug);

  expect(await rollBack(owner, { slug, version: 2 })).toMatchObject(refusal("not_passed"));
  must(await rollBack(owner, { slug, version: 1 }));
  expect((await headingOf(slug)).live).toBe(1);
  expect((await draftOf(slug)).text).toContain("CET");
});

it("is refused when the version's name has since gone live elsewhere", async () => {
  await addAgents(slug, "moon");
  await release(slug);
  await edit(slug, "name: tides", "name: currents");
  await release(slug);
  await edit("moon", "name: moon", "name: tides");
  await release("moon");
  expect(await rollBack(owner, { slug, version: 1 })).toMatchObject(refusal("name_taken"));
  expect((await headingOf(slug)).live).toBe(2);
});
