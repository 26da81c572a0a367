import fs from "node:fs";
import { expect, it } from "vitest";
import { repository } from "@/test/linked";
import { agentText, must, owner, studioForEachTest } from "@/test/studio";
import { listDrift } from "./list-drift";

studioForEachTest();

it("counts a folder's drifted files as they are now, and says when it cannot be read", async () => {
  const folder = await repository({
    "agents/tides.md": agentText("tides"),
    "agents/moon.md": agentText("moon"),
  });
  await folder.link();
  const drift = async () => must(await listDrift(owner, {}));
  expect(await drift()).toMatchObject([{ files: 2, drifted: 0, isUnreadable: false }]);

  folder.edit("agents/tides.md", /$/, "\nMind the shoals.\n");
  expect(await drift()).toMatchObject([{ drifted: 1, tally: "1 changed on disk, 1 in step." }]);

  fs.rmSync(folder.at(""), { recursive: true });
  expect(await drift()).toMatchObject([{ isUnreadable: true }]);
});
