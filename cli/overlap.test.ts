import { expect, it } from "vitest";
import { BROKEN_AGENT, project } from "@/test/cli";

const TIDES = "Reads tide tables and predicts high water for a harbour.";
const agentText = (name: string, description: string) =>
  `---\nname: ${name}\ndescription: ${description}\n---\nDo it.\n`;
const AGENTS = {
  "agents/tides.md": agentText("tides", TIDES),
  "agents/waters.md": agentText("waters", "Predicts high water for a harbour from tide tables."),
  "agents/crew.md": agentText("crew", "Draws up crew rotas and watches."),
};
const namesIn = (pairs: { a: string; b: string }[]) => pairs.map(({ a, b }) => [a, b].sort());

it("lists the pairs with the phrases to blame, and fails only beyond --max-pairs", async () => {
  const { json, run } = project(AGENTS);
  const found = await json("overlap", "agents");
  expect(found).toMatchObject({ status: 0, method: "lexical", agents: 3, errors: [] });
  expect(namesIn(found.pairs)).toEqual([["tides", "waters"]]);
  expect(found.pairs[0].score).toBeGreaterThan(0.5);

  const strict = await run("overlap", "agents", "--max-pairs", "0");
  expect(strict.status).toBe(1);
  expect(strict.stdout).toMatch(/^[01]\.\d\d {2}\w+ and \w+\n +\w+ +".*tide/);
  expect(strict.stdout).toContain("3 agents, 1 overlapping pair, 1 more than --max-pairs allows.");
  expect((await run("overlap", "agents", "--max-pairs", "1")).status).toBe(0);
});

it("takes files and JSON lists together, and goes on past a broken file", async () => {
  const { json } = project({
    "list.json": JSON.stringify([{ name: "ebb", description: TIDES }]),
    "tides.md": AGENTS["agents/tides.md"],
    "broken.md": BROKEN_AGENT,
  });
  const found = await json("overlap", "list.json", "tides.md", "broken.md");
  expect(found).toMatchObject({ status: 1, errors: [{ path: "broken.md" }] });
  expect(namesIn(found.pairs)).toEqual([["ebb", "tides"]]);
});

it("never pairs a name with itself, and warns where its descriptions differ", async () => {
  const { json } = project({
    "a/tides.md": agentText("tides", TIDES),
    "b/tides.md": agentText("tides", TIDES),
    "c/tides.md": agentText("tides", "Reads tide tables."),
  });
  expect(await json("overlap", ".")).toMatchObject({
    status: 0,
    agents: 1,
    pairs: [],
    warnings: [{ path: "c/tides.md", message: expect.stringContaining("a/tides.md") }],
  });
});

it("counts the members of a plugin", async () => {
  const { json } = project({ ...AGENTS, ".claude-plugin/plugin.json": '{"name": "harbour"}' });
  expect(namesIn((await json("overlap", ".")).pairs)).toEqual([["tides", "waters"]]);
});

it("exits with 2 where there is no agent", async () => {
  const { status, stderr } = await project({ "README.md": "# Hello" }).run("overlap", ".");
  expect(status).toBe(2);
  expect(stderr).toContain("No agent was found.");
});
