import { expect, it } from "vitest";
import { localRouter } from "@/lib/routing/local-router";
import type { Entry } from "./entry";
import { findClusters } from "./find-clusters";
import { answersFor } from "./role-answers";

const agent = (name: string, description: string) => ({
  name,
  description,
  examples: [],
  counterExamples: [],
});
const ROSTER = [
  agent("backend", "Builds REST endpoints, database migrations and queue workers."),
  agent("qa", "Writes unit tests and repairs flaky tests."),
];

const entry = (prompt: string, more: Partial<Entry> = {}): Entry => ({
  task: "",
  prompt,
  agent: "backend",
  skills: [],
  contextTokens: 3000,
  gapNote: null,
  ...more,
});
const SERVED = [
  entry("Add REST endpoints for orders"),
  entry("Write database migrations for users"),
  entry("Repair the flaky tests", { agent: "qa" }),
];

async function clustersOf(entries: Entry[], roster = ROSTER) {
  const stored = entries.map((one, index) => ({ ...one, id: index + 1 }));
  return (await findClusters(stored, roster, localRouter(null), async () => {})).clusters;
}

it("finds nothing where every prompt has its agent", async () => {
  expect(await clustersOf(SERVED)).toEqual([]);
});

it("tells two kinds of work apart by their words alone", async () => {
  const clusters = await clustersOf([
    entry("Translate the welcome email into German"),
    entry("Reconcile the supplier invoices for March"),
    entry("Translate the pricing page into German and French"),
    entry("Which supplier invoices are overdue?"),
    entry("Translate our terms into French"),
    ...SERVED,
  ]);
  expect(clusters.map(({ entries, triggers }) => [entries, triggers[0]])).toEqual([
    [3, "translate"],
    [2, "supplier invoices"],
  ]);
});

it("joins the prompts of runs whose reflections name one role", async () => {
  const prompts = ["Forecast churn by cohort", "Fit a regression on prices", "Forecast demand"];
  const runs = prompts.flatMap((prompt, run) => [
    entry(prompt, { task: `run-${run}` }),
    entry("", { task: `run-${run}`, contextTokens: null, gapNote: "Missing: data-scientist" }),
  ]);
  const [cluster] = await clustersOf([...runs, ...SERVED]);
  expect(cluster).toMatchObject({ title: "data scientist", entries: 6, neighbours: ["backend"] });
  expect(cluster?.signals.map(({ count }) => count)).toEqual([3, 1, 3000, 3, 3]);
});

it("counts a retry, and the same request under another name, as one task", async () => {
  const skills = ["translation"];
  const [cluster] = await clustersOf([
    entry("Translate the welcome email into German", { task: "a", skills }),
    entry("The German plural is wrong", { task: "a-retry-2", skills }),
    entry("Translate the pricing page into French", { task: "b", skills }),
    entry("Please translate the pricing page into French!", { task: "c", skills }),
  ]);
  expect(cluster?.signals[0]).toMatchObject({ count: 2, holds: false });
});

it("lets no one huge task carry the context signal", async () => {
  const sizes = { German: 500, French: 700, Polish: 90_000 };
  const [cluster] = await clustersOf(
    Object.entries(sizes).map(([language, contextTokens]) =>
      entry(`Translate the emails into ${language}`, { contextTokens }),
    ),
  );
  expect(cluster?.signals[2]).toMatchObject({ count: 700, holds: false });
});

it("finds no neighbour in an empty roster, and says who took the work", async () => {
  const [cluster] = await clustersOf([entry("Translate emails"), entry("Translate pages")], []);
  expect(cluster?.signals[1]?.evidence.at(-1)).toContain("`backend`, which is not live here");
});

it("proposes a role from a Chinese history, in Chinese", async () => {
  const [cluster] = await clustersOf([
    entry("计算三月的增值税申报金额", { gapNote: "需要税务专家" }),
    entry("这张发票能否抵扣增值税", { gapNote: "缺少懂税务的顾问" }),
    entry("整理出口退税要用的发票", { gapNote: "建议增加一位税务专家" }),
    ...SERVED,
  ]);
  expect(cluster?.signals.map(({ holds }) => holds)).toEqual([true, true, true, true, true]);
  expect(cluster && answersFor(cluster, ROSTER, [])).toMatchObject({
    language: "zh",
    name: "shui-wu-zhuan-jia",
    triggers: expect.arrayContaining(["发票"]),
  });
});

it("does not repeat a trigger that a skill spells in another case", async () => {
  const prompts = ["Upgrade the Terraform provider", "Split our Terraform state", "Lint Terraform"];
  const own = prompts.map((prompt) => entry(prompt, { skills: ["terraform", "aws"] }));
  const [cluster] = await clustersOf([...own, ...SERVED]);
  expect(cluster?.triggers.toSorted()).toEqual(["Terraform", "aws"]);
});
