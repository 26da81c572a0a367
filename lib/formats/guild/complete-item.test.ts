import { expect, it } from "vitest";
import type { TriggerCase } from "@/lib/agent/agent";
import { rawFile, tideAgent } from "@/test/definition";
import { createContent, readContent } from "../agent-content";
import { discover } from "../discover";
import { planAgentExport } from "../plan-agent-export";

const CASES: TriggerCase[] = [
  { id: "high", prompt: "When is “high” water?", shouldTrigger: true, confirmed: true },
  { id: "meal", prompt: "安排晚餐", shouldTrigger: false, confirmed: true },
];

function exported(triggerCases: TriggerCase[], isLive?: boolean) {
  const content = createContent(tideAgent({ name: "tides", triggerCases }), "claude");
  const standing =
    isLive === undefined
      ? undefined
      : { isLive, version: 1, extraction: null, evaluation: null, clauses: [] };
  const [item] = planAgentExport([{ label: "a", content, standing }], "guild", {
    allowWider: true,
  });
  if (!item) throw new Error("Nothing was planned.");
  return { ...item, raw: item.files.map(({ path, text }) => rawFile(`app/${path}`, text)) };
}

it("converts a file to a definition and a skill, with no records", () => {
  expect(exported(CASES).files.map(({ path }) => path)).toEqual([
    ".guild/agents/tides.md",
    ".guild/skills/tides-core/SKILL.md",
    ".guild/skills/tides-core/evals.json",
  ]);
  expect(exported([]).files).toHaveLength(1);
});

it.each([true, false])("gives trigger cases back on import when live is %s", (isLive) => {
  const { raw, losses } = exported(CASES, isLive);
  expect(losses.map(({ field }) => field)).not.toContain("triggerCases");
  const { found, errors } = discover(raw);
  expect(errors).toEqual([]);
  expect(found.map(({ content }) => readContent(content).agent.triggerCases)).toEqual([CASES]);
});

it("reports the cases that nobody confirmed as left out", () => {
  const { losses, files } = exported(
    CASES.map((one) => ({ ...one, confirmed: one.shouldTrigger })),
  );
  expect(losses).toContainEqual(expect.objectContaining({ field: "triggerCases" }));
  expect(JSON.parse(files[2]?.text ?? "")).toEqual({
    should_trigger: [{ id: "high", prompt: "When is “high” water?" }],
    should_not_trigger: [],
  });
});

it("keeps a proposed file proposed, with its bytes", () => {
  const { raw, files } = exported([], false);
  const sources = discover(raw).found.map(({ content }) => ({ label: "a", content }));
  expect(planAgentExport(sources, "guild", { allowWider: false })).toMatchObject([
    { files: [{ path: ".guild/agents/proposed/tides.md", text: files[0].text }], indexed: [] },
  ]);
});

it("names an evals.json that is broken, and still finds its agent", () => {
  const raw = exported(CASES).raw.map((file) =>
    file.path.endsWith(".json") ? rawFile(file.path, "{") : file,
  );
  expect(discover(raw)).toMatchObject({
    found: [{ path: "app/.guild/agents/tides.md" }],
    errors: [{ path: "app/.guild/skills/tides-core/evals.json" }],
  });
});
