import { expect, it } from "vitest";
import { addAgents, must, owner, studioForEachTest } from "@/test/studio";
import { getDashboard } from "../dashboard/get-dashboard";
import { addSamples } from "./add-samples";
import { removeSamples } from "./remove-samples";

studioForEachTest();
const dashboard = async () => must(await getDashboard(owner, {}));
const stages = { published: 3, ready: 2, "needs-work": 1, testing: 1, draft: 1 };

it("puts samples in every stage, once however often it is asked", async () => {
  (await Promise.all([addSamples(owner, {}), addSamples(owner, {})])).forEach(must);
  expect(await dashboard()).toMatchObject({
    stages: { agent: stages, team: { published: 1 } },
    samples: 9,
    ready: { length: 2 },
    failed: { length: 1 },
  });
});

it("removes the samples alone, and brings them back as they were", async () => {
  await addAgents("tides");
  must(await addSamples(owner, {}));
  must(await removeSamples(owner, {}));
  const { activity, ...rest } = await dashboard();
  expect(rest).toMatchObject({
    samples: 0,
    archived: { agent: 8, team: 1 },
    recent: [{ slug: "tides" }],
  });
  expect(activity[0]).toMatchObject({ event: { action: "design.archived" }, others: 8 });

  must(await addSamples(owner, {}));
  expect((await dashboard()).stages.agent).toEqual({ ...stages, draft: 2 });
});
