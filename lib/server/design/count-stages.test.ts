import { expect, it, onTestFinished, vi } from "vitest";
import { agentAt, edit, importFiles, must, owner, studioForEachTest } from "@/test/studio";
import { db } from "../database/client";
import { selectDesigns } from "../database/design-queries";
import { buildVersion } from "../version/build-version";
import { archiveDesigns } from "./archive-designs";
import { countStages } from "./count-stages";

studioForEachTest();

const crew = ["tides", "berths", "winds"].map((name) => agentAt(`crew/${name}.md`, name));

async function expectCounts(some, query = { kind: "agent" }) {
  const counts = await countStages(query);
  expect(counts).toMatchObject(some);
  const rows = await selectDesigns(db(), query);
  for (const [stage, count] of Object.entries(counts)) {
    expect(rows.filter((row) => row.stage === stage)).toHaveLength(count);
  }
}

it("follows saves, those that the log leaves out too, and every other change", async () => {
  await expectCounts({ published: 0 });
  await importFiles(crew, { adopt: true });
  await expectCounts({ published: 3 });
  await edit("tides", "UTC", "local time");
  await expectCounts({ published: 2, draft: 1 });
  await edit("winds", "UTC", "local time");
  await edit("tides", "local time", "UTC");
  await expectCounts({ published: 2, draft: 1 });
  await edit("tides", "UTC", "local time");
  await expectCounts({ published: 1, draft: 2 });
  must(await buildVersion(owner, { slug: "winds" }));
  await expectCounts({ draft: 1, testing: 1 });
  must(await archiveDesigns(owner, { slugs: ["berths"] }));
  await expectCounts({ published: 0 });
  await expectCounts({ draft: 0, testing: 1 }, { kind: "agent", q: "winds" });
  await expectCounts({ draft: 0 }, { archived: "yes" });
  await expectCounts({ draft: 0 }, { kind: "team" });
});

it("sees a save that was made after the clock was set back", async () => {
  await importFiles(crew, { adopt: true });
  await expectCounts({ published: 3 });
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() - 3_600_000 });
  onTestFinished(() => vi.useRealTimers());
  await edit("tides", "UTC", "local time");
  await expectCounts({ published: 2, draft: 1 });
});
