import { expect, it } from "vitest";
import { standingOf } from "@/lib/release/standing";
import {
  addAgents,
  agentAt,
  edit,
  headingOf,
  importFiles,
  owner,
  release,
  studioForEachTest,
} from "@/test/studio";
import { evaluateDesign } from "../evaluation/evaluate-design";
import { publishVersion } from "../release/publish-version";
import { rollBack } from "../release/roll-back";
import { buildVersion } from "../version/build-version";

studioForEachTest();
const slug = "tides";

async function standing(): Promise<string> {
  const heading = await headingOf(slug);
  const { sentence, next } = standingOf(heading);
  return `${heading.stage}, ${next}: ${sentence}`;
}

it("says where a design stands at every stage of its life", async () => {
  const build = () => buildVersion(owner, { slug });
  const evaluate = () => evaluateDesign(owner, { slug });
  const life: [() => Promise<unknown>, string][] = [
    [() => addAgents(slug), "draft, build: This draft has no version yet."],
    [
      () => edit(slug, "name: tides\n", "\n"),
      "draft, build: This draft has no version yet, with 1 error to mend.",
    ],
    [build, "testing, evaluate: Version 1 is in testing and has not passed yet."],
    [evaluate, "needs-work, mend: Version 1 did not pass the gate “Rules”."],
    [() => edit(slug, "---\n", "---\nname: tides"), "draft, build: Changed since version 1."],
    [evaluate, "ready, publish: Version 2 passed on checks and is ready to publish."],
    [
      () => publishVersion(owner, { slug }),
      "published, install: Version 2 is published: passed on checks.",
    ],
    [() => edit(slug, "UTC", "GMT"), "draft, build: Changed since version 2, which is live."],
    [
      build,
      "testing, evaluate: Version 3 is in testing and has not passed yet, while version 2 is live.",
    ],
    [
      evaluate,
      "ready, publish: Version 3 passed on checks and is ready to publish, while version 2 is live.",
    ],
    [() => release(slug), "published, install: Version 3 is published: passed on checks."],
    [
      () => rollBack(owner, { slug, version: 2 }),
      "published, install: Version 2 is published: passed on checks. The latest is version 3.",
    ],
  ];
  for (const [step, expected] of life) {
    await step();
    expect(await standing()).toBe(expected);
  }
});

it("calls an adopted design untested until it passes", async () => {
  await importFiles([agentAt("tides.md", slug)], { adopt: true });
  expect(await standing()).toBe("published, install: Version 1 is published: adopted, untested.");
  await evaluateDesign(owner, { slug });
  expect(await standing()).toBe("published, install: Version 1 is published: passed on checks.");
});
