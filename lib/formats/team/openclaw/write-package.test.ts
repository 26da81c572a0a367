import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { TEMPLATE_IDS, templateTeam } from "@/lib/team/templates/templates";
import { deskTeam, textAt } from "@/test/desk-team";
import { keyLine } from "./line-keys";
import { openclaw } from "./openclaw";
import { inDialect } from "./write-package";

const SKILL = { id: "ledger", source: "ledger-7", sourceType: "cloud-hub" as const };

describe("writing an OpenClaw package", () => {
  it("calls the coordinator `manager`, lists it first and has handoffs follow", () => {
    const { files } = openclaw.write(deskTeam());
    expect(textAt(files, "team.md")).toContain(
      'version: "1.0.0"\nagents:\n  - id: manager\n    name: "Front Desk"\n    role: coordinator\n  - id: checker\n',
    );
    expect(textAt(files, "agents/manager/agent.md")).toMatch(/^---\nid: manager\nagentId: ""\n/);
    expect(textAt(files, "agents/checker/agent.md")).toContain(
      "hand to `manager`, with `refund.amount`.",
    );
  });

  it("moves aside a worker that is called `manager`", () => {
    const team = deskTeam({
      desk: { handoffs: [{ target: "manager" }] },
      payer: { id: "manager" },
    });
    const { files } = openclaw.write(team);
    expect(textAt(files, "agents/manager/agent.md")).toContain("hand to `manager-2`");
    expect(textAt(files, "agents/manager-2/agent.md")).toContain("Record the payment.");
    expect(openclaw.edit(files, team)).toEqual(files);
  });

  it("adds a manager to a team that has none", () => {
    const team = deskTeam({ coordinator: null, desk: { roleType: "specialist" } });
    const { files, losses } = openclaw.write(team);
    const ids = openclaw.read(files).team.members.map(({ id }) => id);
    expect(ids).toEqual(["manager", "checker", "desk", "payer"]);
    expect(losses[0]?.message).toContain("`manager` is added");
  });

  it("keeps Chinese names, and gives them slugs", () => {
    const team = deskTeam({ name: "研究团队", payer: { id: "付款员", role: "付款员" } });
    const read = openclaw.read(openclaw.write(team).files).team;
    expect(openclaw.folder(team)).toBe(".agents/teams/yan-jiu-tuan-dui/");
    expect(read.name).toBe("研究团队");
    expect(read.members[2]).toMatchObject({ id: "fu-kuan-yuan", role: "付款员" });
  });

  it("writes a soul under its title, and reports a missing one", () => {
    const { files, losses } = openclaw.write(deskTeam({ desk: { soul: "Patient." } }));
    expect(textAt(files, "agents/manager/soul.md")).toBe(
      "# Front Desk — Soul\n\n## Personality\n\nPatient.\n\n## Working Style\n\n## Principles\n",
    );
    expect(openclaw.read(files).team.members[2]?.soul).toBe("");
    expect(losses.find(({ field }) => field === "soul")?.message).toContain("(`payer`)");
  });

  it("keeps skills out of agent.md, and spells the hub as each dialect does", () => {
    const team = deskTeam({ payer: { skills: [SKILL] } });
    const { files } = openclaw.write(team);
    const hub = openclaw.write(team, { dialect: "hub" }).files;
    expect(textAt(files, "agents/payer/agent.md")).not.toContain("ledger");
    expect(JSON.parse(textAt(files, "agents/payer/skills.json"))).toEqual({
      version: 1,
      skills: { ledger: { source: "ledger-7", sourceType: "cloud-hub", skillPath: "" } },
    });
    expect(textAt(hub, "agents/payer/skills.json")).toContain('"clawhub"');
    expect(hub.slice(0, 3).map(({ path }) => path)).toEqual([
      "TEAM.md",
      "agents/manager/IDENTITY.md",
      "agents/manager/SOUL.md",
    ]);
    expect(inDialect(hub, "package")).toEqual(files);
  });

  it("states limits on tools in the prompt, and says that nothing enforces them", () => {
    const { files, losses } = openclaw.write(deskTeam());
    expect(textAt(files, "agents/checker/agent.md")).toContain("equivalents: `Read`, `Grep`.");
    expect(losses.find(({ field }) => field === "tools")?.message).toContain(
      "nothing enforces them",
    );
  });

  it.each(TEMPLATE_IDS)("writes the %s template, which reads back and edits to itself", (id) => {
    const team = templateTeam(id, "en");
    const { files, losses } = openclaw.write(team);
    const read = openclaw.read(files);
    const texts = ({ members }: typeof team) => members.map(({ prompt, soul }) => [prompt, soul]);
    expect(losses.filter(({ widens }) => widens)).toEqual([]);
    expect(read).toMatchObject({ problems: [], failure: null, team: { mission: team.mission } });
    expect(texts(read.team)).toEqual(texts(team));
    expect(openclaw.edit(files, read.team)).toEqual(files);
    expect(openclaw.edit(files, team)).toEqual(files);
  });
});

describe("keyLine", () => {
  it.each([
    'The "A" team',
    "it's #1: --- go",
    '"Quoted"',
    "C:\\teams",
    'It\'s "fine"',
    "1.0",
    "研究",
  ])("writes %s so that YAML and a parser that only strips quotes agree", (value) => {
    const line = keyLine("name", value);
    expect(parse(line)).toEqual({ name: value });
    expect(line.slice("name: ".length).replace(/^(["'])(.*)\1$/, "$2")).toBe(value);
  });

  it("joins lines", () => {
    expect(keyLine("description", "One\r\n  two")).toBe('description: "One two"');
  });
});
