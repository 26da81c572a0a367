import { expect, it } from "vitest";
import {
  addAgents,
  agentText,
  draftOf,
  edit,
  headingOf,
  must,
  owner,
  release,
  studioForEachTest,
} from "@/test/studio";
import { duplicateDesign } from "./duplicate-design";

studioForEachTest();
const duplicate = async () => must(await duplicateDesign(owner, { slug: "tides" })).slug;

it("copies the draft under a name and file of its own, with no history", async () => {
  await addAgents("tides");
  await release("tides");
  expect([await duplicate(), await duplicate()]).toEqual(["tides-copy", "tides-copy-2"]);
  expect((await draftOf("tides-copy")).content.files).toMatchObject([
    { path: ".claude/agents/tides-copy.md", text: agentText("tides-copy") },
  ]);
  expect(await headingOf("tides-copy")).toMatchObject({ live: null, latest: null });
});

it("avoids a name that a design with another slug has", async () => {
  await addAgents("tides", "moon");
  await edit("moon", "name: moon", "name: tides-copy");
  expect(await duplicate()).toBe("tides-copy-2");
});

it("copies text that does not parse", async () => {
  await addAgents("tides");
  await edit("tides", "blue\n---", "[blue");
  expect((await draftOf(await duplicate())).text).toContain(
    "color: [blue\n\nYou read tide tables.",
  );
});
