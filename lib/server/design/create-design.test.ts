import { expect, it } from "vitest";
import { blankAnswers } from "@/lib/agent/answers";
import { blueprintsIn } from "@/lib/agent/blueprints/blueprints";
import { composeContent } from "@/lib/agent/compose/compose-agent";
import { fullAnswers, leastAnswers } from "@/test/sample-answers";
import {
  addAgents,
  agentText,
  auditTrail,
  draftOf,
  edit,
  headingOf,
  must,
  owner,
  refusal,
  release,
  studioForEachTest,
} from "@/test/studio";
import { getVersion } from "../version/get-version";
import { createDesign } from "./create-design";
import { findExisting } from "./find-existing";
import { findNamesakes } from "./find-namesakes";
import { proposeDesign } from "./propose-design";
import { startFromBlueprint } from "./start-from-blueprint";

studioForEachTest();
const answers = fullAnswers();
const slug = answers.name;

it("stores what the preview showed, with a first version that can be published", async () => {
  expect(must(await createDesign(owner, { answers, confirmed: true }))).toEqual({ slug });
  expect((await draftOf(slug)).content).toEqual(composeContent(answers));
  await release(slug);
  expect(await headingOf(slug)).toMatchObject({ live: 1, latest: 1 });
});

it("refuses a name that a draft or a live version has", async () => {
  const create = () => createDesign(owner, { answers, confirmed: true });
  await addAgents(slug);
  expect(await create()).toMatchObject(refusal("name_taken"));
  await release(slug);
  await edit(slug, `name: ${slug}`, "name: renamed");
  expect(await create()).toMatchObject(refusal("name_taken"));
  expect(must(await findNamesakes(owner, { name: slug }))).toEqual([{ slug, live: true }]);
});

it("overwrites a namesake after keeping its draft, and nothing but a namesake", async () => {
  const createOver = (overwrite: string) =>
    createDesign(owner, { answers, confirmed: true, overwrite });
  await addAgents(slug, "tides");
  expect(await createOver("tides")).toMatchObject(refusal("name_taken"));
  must(await createOver(slug));
  const kept = must(await getVersion(owner, { slug, version: 1 }));
  expect(kept.content.files[0].text).toBe(agentText(slug));
  expect((await draftOf(slug)).content).toEqual(composeContent(answers));
});

it("adds a new design when the name was changed after agreeing to overwrite", async () => {
  await addAgents("tides");
  expect(must(await createDesign(owner, { answers, confirmed: true, overwrite: "tides" }))).toEqual(
    { slug },
  );
  expect((await draftOf("tides")).text).toBe(agentText("tides"));
});

it.each([
  ["with no job", blankAnswers()],
  ["too thin for Legion", leastAnswers({ targets: ["legion"] })],
])("does not confirm answers %s, and stores nothing", async (_, thin) => {
  expect(await createDesign(owner, { answers: thin, confirmed: true })).toMatchObject(
    refusal("invalid"),
  );
  expect(await auditTrail()).toEqual([]);
});

it("saves any number of blank drafts, with no version", async () => {
  const save = async () =>
    must(await createDesign(owner, { answers: blankAnswers(), confirmed: false })).slug;
  expect([await save(), await save()]).toEqual(["untitled", "untitled-2"]);
  expect(await headingOf("untitled")).toMatchObject({ stage: "draft", latest: null });
});

it("proposes beside what exists and starts from a blueprint, storing nothing", async () => {
  const [blueprint] = blueprintsIn("en");
  const name = blueprint?.answers.name ?? "";
  await addAgents(name);
  await createDesign(owner, { answers, confirmed: false });
  const before = await auditTrail();

  must(await proposeDesign(owner, { sentence: answers.job }));
  const { assets } = must(await findExisting(owner, { sentence: answers.job }));
  expect(assets).toMatchObject([{ slug }]);
  const started = await startFromBlueprint(owner, { id: blueprint?.id ?? "", language: "en" });
  expect(must(started).name).toBe(`${name}-2`);
  expect(await auditTrail()).toEqual(before);
});
