import { expect, it } from "vitest";
import { standingOf } from "@/lib/release/standing";
import { addAgentWith, evaluate, expecting } from "@/test/behaviour";
import { scriptedDefault } from "@/test/model-for-test";
import { agentAt, edit, importFiles, must, owner, release, studioForEachTest } from "@/test/studio";
import { getDashboard } from "./get-dashboard";

studioForEachTest();

it("tells of bulk work once for each kind of event, and of a sitting's saves once", async () => {
  const files = ["tides", "berths", "winds"].map((name) => agentAt(`crew/${name}.md`, name));
  await importFiles(files, { adopt: true });
  await edit("tides", "UTC", "local time");
  await edit("tides", "local time", "ship's time");

  const { activity } = must(await getDashboard(owner, {}));
  expect(activity.map(({ event, design, others }) => [event.action, design.slug, others])).toEqual([
    ["draft.saved", "tides", 0],
    ["version.adopted", "winds", 2],
    ["version.built", "winds", 2],
    ["design.imported", "winds", 2],
  ]);
});

it("counts the stages, and costs the roster by its live descriptions alone", async () => {
  await importFiles([agentAt("crew/tides.md", "tides")], { adopt: true });
  const before = must(await getDashboard(owner, {})).roster;
  await importFiles([agentAt("crew/winds.md", "winds")]);
  await edit("tides", "Plans sailings.", "Plans sailings, crossings and long voyages.");

  const { stages, roster } = must(await getDashboard(owner, {}));
  expect(stages.agent).toMatchObject({ draft: 2, published: 0 });
  expect(roster).toEqual(before);
  expect(roster.worst).toMatchObject([{ label: "tides" }]);
});

it("lists a live design as needing work for as long as its latest test has failed", async () => {
  const failed = async () => must(await getDashboard(owner, {})).failed.map(standingOf);
  await addAgentWith(expecting("zone"));
  await release("tides");
  const model = await scriptedDefault(() => "At noon.");
  await evaluate();
  expect(await failed()).toEqual([
    { sentence: "Version 1 is published: its latest evaluation failed.", next: "mend" },
  ]);

  model.script = () => "At noon UTC.";
  await evaluate();
  expect(await failed()).toEqual([]);
});
