import { describe, expect, it } from "vitest";
import { createTeamContent } from "@/lib/formats/team/team-content";
import { withConfirmedScenarios } from "@/lib/team/dry-run/confirm";
import type { Team } from "@/lib/team/team";
import { templateTeam } from "@/lib/team/templates/templates";
import { agentFile, project } from "@/test/cli";
import { parcelTeam } from "@/test/dry-run";

const POST_ROOM = `team:
  name: post-room
  coordinator: sorter
agents:
  - id: sorter
    handoff_rules:
      - { condition: "letter.grams < 100", target: franker }
      - { condition: "letter.grams > 100", target: courier }
    escalation:
      - { condition: "letter.grams > 2000", target: manager }
  - id: franker
`;

function filesOf(team: Team): Record<string, string> {
  const { files } = createTeamContent(team, "team-config");
  return Object.fromEntries(files.map(({ path, text }) => [`team/${path}`, text]));
}

describe("muster simulate", () => {
  it("runs one input through a team, as far as it can be told", async () => {
    const { json, run } = project(filesOf(templateTeam("sales", "en")));
    expect(await json("simulate", "team", "--input", '{"lead":{"score":80}}')).toMatchObject({
      status: 0,
      scenarios: [
        {
          route: ["lead-router", "deal-strategist"],
          escalations: [],
          outcome: "waiting",
          passed: true,
        },
      ],
    });
    const { stdout } = await run("simulate", "team", "--input", '{"lead.score":79}');
    expect(stdout).toMatch(/`lead\.score` is 79.*hands the work to `lead-nurturer`/);
  });

  it("generates scenarios for a team that has none, and exits 1 on its faults", async () => {
    const { json } = project({ "post.yaml": POST_ROOM });
    const { status, scenarios, coverage } = await json("simulate", "post.yaml");
    expect(status).toBe(1);
    expect(coverage).toMatchObject({
      handoffs: { covered: 2, total: 2 },
      escalations: { covered: 1, total: 1 },
    });
    expect(scenarios).toContainEqual(
      expect.objectContaining({ name: "At sorter, letter grams is 100", outcome: "unrouted" }),
    );
  });

  it("runs the team's own scenarios, and says how one differs", async () => {
    const { run, read, write } = project(filesOf(withConfirmedScenarios(parcelTeam())));
    expect(await run("simulate", "team")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("3 scenarios, none failed, covering 2 of 2 handoffs"),
    });
    const file = "team/team-config.yaml";
    write({ [file]: read(file).replace("parcel.kg < 5", "parcel.kg <= 5") });
    expect(await run("simulate", file)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("to `bike`, and was expected at `van`"),
    });
  });

  it.each([
    ["post.yaml", "{score: 80}", "is not JSON"],
    ["post.yaml", "[80]", "not a JSON object"],
    ["post.yaml", `${'{"a":'.repeat(70)}1${"}".repeat(70)}`, "64 levels"],
    ["agent.md", "{}", "No team can be read"],
    ["gone", "{}", "No team can be read"],
  ])("exits 2 on %s with bad input or no team (%#)", async (path, input, says) => {
    const { json } = project({ "post.yaml": POST_ROOM, "agent.md": agentFile("freight") });
    expect(await json("simulate", path, "--input", input)).toMatchObject({
      status: 2,
      error: { message: expect.stringContaining(says) },
    });
  });
});

describe("muster simulate --confirm", () => {
  const MENDED = `${POST_ROOM.replace("< 100", "<= 100")}  - id: courier\n`;

  it("takes a lone config through the gates, and catches a later change", async () => {
    const { prepare, json, run, read, write } = project({ "post.yaml": MENDED });
    const { status, confirmed, scenarios } = await json("simulate", "post.yaml", "--confirm");
    expect([status, confirmed]).toEqual([0, scenarios.length]);
    expect(read("post.yaml")).toBe(MENDED);
    await prepare("import", "post.yaml");
    expect((await run("evaluate", "post-room")).status).toBe(0);

    write({ "post.yaml": MENDED.replaceAll('100"', '101"') });
    expect((await run("simulate", "post.yaml")).status).toBe(1);
    expect((await run("simulate", "post.yaml", "--confirm")).stdout).toMatch(/routes confirmed/);
    expect((await run("simulate", "post.yaml")).status).toBe(0);
  });

  it("saves no route that shows a fault", async () => {
    const { json } = project({ "post.yaml": POST_ROOM });
    expect((await json("simulate", "post.yaml", "--confirm")).status).toBe(1);
    expect(await json("simulate", "post.yaml")).toMatchObject({
      status: 0,
      source: "team",
      scenarios: [{ route: ["sorter", "franker"] }],
    });
  });

  it("saves a given input once, and refuses a format with no place for it", async () => {
    const { json, run } = project({ "post.yaml": MENDED });
    const flags = ["--confirm", "--input", '{"letter":{"grams":7}}'];
    expect((await json("simulate", "post.yaml", ...flags)).confirmed).toBe(1);
    expect(await json("simulate", "post.yaml", ...flags)).toMatchObject({ written: [] });
    await run("convert", "post.yaml", "--to", "openclaw", "--out", "out");
    const { status, error } = await json("simulate", "out", ...flags);
    expect([status, error.message]).toEqual([2, "This team's files cannot hold the scenarios."]);
  });
});
