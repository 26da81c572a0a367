import { beforeAll, describe, expect, it } from "vitest";
import type { SourceFiles } from "@/lib/formats/content";
import { crewai } from "@/lib/formats/team/crewai/crewai";
import { asText } from "@/lib/formats/team/crewai/placeholders";
import { makeMember } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import { TEMPLATE_IDS, templateTeam } from "@/lib/team/templates/templates";
import { sampleCrew } from "../sample-crew";
import { type CrewJob, type CrewRun, runCrews, saidBy, toolsIn } from "./crewai-host";
import { awkwardTeam, branchingTeam, chineseTeam } from "./crewai-teams";

const INPUT = { parcel: { kilos: 7, note: "易碎 {fragile}" } };
const ANSWER = "All is done.";
const SLOW_INSTALL_MS = 900_000;

const TEAMS: [string, Team][] = [
  ...TEMPLATE_IDS.map((id): [string, Team] => [`the ${id} template`, templateTeam(id, "en")]),
  ["the support template in Chinese", templateTeam("support", "zh")],
  ["a team with Chinese ids", chineseTeam],
  ["awkward text under a manager", awkwardTeam("hub-and-spoke")],
  ["awkward text in a pipeline", awkwardTeam("pipeline")],
  ["a broadcast", { ...branchingTeam, pattern: "broadcast" }],
];

function jobOf(files: SourceFiles, answer: CrewJob["answer"] = () => ANSWER): CrewJob {
  const { members, coordinator } = crewai.read(files).team;
  const workers = members.filter(({ id }) => id !== coordinator);
  return { files, input: INPUT, coworkers: workers.map(({ role }) => role), answer };
}

const branching = crewai.write(branchingTeam).files;
const deskSays = (line: string): CrewJob =>
  jobOf(branching, (system) => (system.includes("You sort") ? `Sorted.\n${line}` : ANSWER));
const withPorter = crewai.edit(branching, {
  ...branchingTeam,
  members: [...branchingTeam.members, makeMember({ id: "porter", prompt: "You carry parcels." })],
});

const JOBS = new Map<string, CrewJob>([
  ...TEAMS.map(([name, team]): [string, CrewJob] => [name, jobOf(crewai.write(team).files)]),
  ["heavy", deskSays("**Next:** `big_scales`")],
  ["light", deskSays("Escalate: it is ticking.\nNext: bike")],
  ["nowhere", deskSays("Next: none")],
  [
    "own",
    { ...jobOf(crewai.write(crewai.read(sampleCrew()).team).files), input: { port: "Leith" } },
  ],
  ["edited", jobOf(withPorter)],
  ["imported", jobOf(crewai.write(crewai.read(branching).team).files)],
]);

let runs: CrewRun[] = [];
beforeAll(async () => {
  runs = await runCrews([...JOBS.values()]);
}, SLOW_INSTALL_MS);

function finished(name: string): CrewRun {
  const run = runs[[...JOBS.keys()].indexOf(name)];
  if (!run || run.error) throw new Error(run?.error ?? `No crew ran as "${name}".`);
  return run;
}

/** The members of the branching team that worked, in order. */
function routeOf(name: string): (string | undefined)[] {
  return finished(name).requests.map(
    (request) => /^You are (\w+)/.exec(saidBy("system", request))?.[1],
  );
}

describe("CrewAI", () => {
  it.each(TEAMS)("runs %s to the end, and sends each member's prompt", (name, team) => {
    const { printed, requests } = finished(name);
    expect(printed).toContain(ANSWER);
    const systems = requests.map((request) => saidBy("system", request)).join("\n");
    for (const { id, prompt } of team.members) expect(systems, id).toContain(asText(prompt, []));
    expect(saidBy("user", requests[0] ?? expect.fail())).toContain(JSON.stringify(INPUT, null, 2));
  });

  it("skips the branches that the work is not handed to", () => {
    expect(routeOf("heavy")).toEqual(["desk", "big_scales", "van"]);
    expect(routeOf("light")).toEqual(["desk", "bike"]);
    expect(routeOf("nowhere")).toEqual(["desk"]);
  });

  it("gives a member its sender's answer, its own tools and its model's settings", () => {
    const { requests } = finished("heavy");
    expect(requests.map(toolsIn)).toEqual([
      [],
      ["read_a_files_content"],
      ["file_writer_tool", "search_the_internet_with_serper"],
    ]);
    expect(requests[1]).toMatchObject({ model: "gpt-4o", temperature: 0.25, max_tokens: 900 });
    expect(requests.map((request) => saidBy("user", request).includes("Sorted."))).toEqual([
      false,
      true,
      false,
    ]);
  });

  it("prints a call for a person from the middle of the route", () => {
    expect(finished("light").printed).toContain(`${ANSWER}\nEscalate: it is ticking.`);
  });

  it("fills the placeholders of a person's own crew from the input", () => {
    const [first] = finished("own").requests.map((request) => saidBy("user", request));
    expect(first).toContain("List the tides at Leith.");
  });

  it("runs a crew that gained a member in the form", () => {
    expect(routeOf("edited")).toContain("porter");
  });

  it("runs a crew that was imported and written again", () => {
    expect(routeOf("imported")).toEqual(["desk", "bike", "big_scales", "van"]);
  });
});
