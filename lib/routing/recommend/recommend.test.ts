import { describe, expect, it } from "vitest";
import { localRouter } from "../local-router";
import { recommend } from "./recommend";
import type { Recruit } from "./recommendation";

function agent(name: string, division: string | null, description: string, ...tags: string[]) {
  return { name, division, description, tags, examples: [], counterExamples: [] };
}

const ROSTER: readonly Recruit[] = [
  agent("ab-test-analyst", "Product", "Interprets experiments and statistical significance."),
  agent("api-builder", "Engineering", "Builds REST endpoints and webhooks."),
  agent("api-developer", "Engineering", "Builds REST endpoints, webhooks and SDKs."),
  agent("copywriter", "Marketing", "Writes landing page copy and slogans."),
  agent("editor", "Marketing", "Proofreads landing page copy."),
  agent("illustrator", "Design", "Draws icons and mascots."),
  agent("ledger-keeper", "Specialized", "Keeps the accounts.", "vat-returns"),
  agent("project-manager", "Project Management", "Keeps milestones on schedule."),
  agent("qa-engineer", "Testing", "Writes regression suites."),
  agent("query-tuner", "Engineering", "Tunes slow queries and indexes."),
  agent("vue-tester", "Testing", "Covers components with snapshots."),
];

const router = localRouter(null);
const without = (...names: string[]) => ROSTER.filter(({ name }) => !names.includes(name));

async function seatsFor(task: string, roster = ROSTER) {
  const { team } = await recommend(router, roster, task);
  return Object.fromEntries(team.map(({ name, seat }) => [name, seat]));
}

describe("recommend", () => {
  it("gives work on code its specialist and a tester, each with a reason", async () => {
    const { team, confidence, method } = await recommend(router, ROSTER, "Tune the slow queries");
    expect({ confidence, method }).toEqual({ confidence: "high", method: "lexical" });
    expect(team).toMatchObject([
      { name: "query-tuner", seat: "specialist", reason: expect.stringContaining("queries") },
      { name: "qa-engineer", seat: "tester", reason: "Work on code needs a tester." },
    ]);
  });

  it("gives one domain two agents, and no tester where there is no code", async () => {
    expect(await seatsFor("Polish the landing page copy")).toEqual({
      copywriter: "specialist",
      editor: "specialist",
    });
  });

  it("gives each part an agent, and leaves out a near-duplicate", async () => {
    const seats = await seatsFor("Build REST endpoints and tune the slow queries");
    expect(Object.keys(seats).sort()).toEqual([
      expect.stringMatching(/^api-/),
      "qa-engineer",
      "query-tuner",
    ]);
  });

  it("adds a coordinator to work across divisions", async () => {
    expect(await seatsFor("Write slogans and draw mascots")).toEqual({
      copywriter: "specialist",
      illustrator: "specialist",
      "project-manager": "coordinator",
    });
  });

  it("never goes over four, and names those for whom there is no seat", async () => {
    const task = "Tune slow queries, write slogans, draw mascots and build REST endpoints";
    const { team, alternatives, notes } = await recommend(router, ROSTER, task);
    expect(team.length).toBeLessThanOrEqual(4);
    expect(alternatives).toHaveLength(2);
    expect([...team, ...alternatives].map(({ name }) => name)).toEqual(
      expect.arrayContaining(["query-tuner", "copywriter", "illustrator"]),
    );
    expect(notes.join(" ")).toContain("at most 4 members");
  });

  it("says so when the roster has no tester or coordinator, and takes no A/B tester for one", async () => {
    const roster = without("qa-engineer", "vue-tester", "project-manager");
    const { notes } = await recommend(router, roster, "Tune slow queries and write slogans");
    expect(notes).toEqual([
      "Work on code needs a tester, but the roster has none.",
      expect.stringMatching(/^Work across .* needs a coordinator, but the roster has none\.$/),
    ]);
  });

  it("prefers a narrow tester only for its own field", async () => {
    expect(await seatsFor("Tune slow queries in Vue")).toMatchObject({ "vue-tester": "tester" });
  });

  it("finds an agent by its tags alone", async () => {
    const { team } = await recommend(router, ROSTER, "File the VAT returns");
    expect(team[0]).toMatchObject({
      name: "ledger-keeper",
      reason: expect.stringContaining("tagged `vat-returns`"),
    });
  });

  it("reads a division from the description where none is recorded", async () => {
    const roster = [
      agent("dba", null, "Tunes Postgres database indexes."),
      ...without("query-tuner"),
    ];
    const { team } = await recommend(router, roster, "Tune the Postgres indexes");
    expect(team).toMatchObject([{ name: "dba", division: "Engineering" }, { seat: "tester" }]);
  });

  it("names the part that nobody fits, and is less sure", async () => {
    const result = await recommend(router, ROSTER, "Tune slow queries and prune apple trees");
    expect(result.confidence).toBe("medium");
    expect(result.notes).toContain("No agent fits “prune apple trees”.");
  });

  it("offers one alternative from each division when it is unsure", async () => {
    const why = { words: ["page"], nearest: null, excludedBy: null };
    const ranking = ["copywriter", "editor", "illustrator"].map((name) => ({
      name,
      why,
      score: 0.1,
    }));
    const unsure = { ...router, route: async () => [{ prompt: "page", ranking, chosen: null }] };
    const { confidence, team, alternatives } = await recommend(unsure, ROSTER, "page");
    expect({ confidence, team }).toEqual({ confidence: "low", team: [] });
    expect(alternatives.map(({ name }) => name)).toEqual(["copywriter", "illustrator"]);
  });

  it("recommends nobody from an empty roster", async () => {
    expect(await seatsFor("Tune the slow queries", [])).toEqual({});
  });
});
