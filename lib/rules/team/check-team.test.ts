import { describe, expect, it } from "vitest";
import { LANGUAGES } from "@/lib/agent/vocabulary";
import { createTeamContent, readTeam } from "@/lib/formats/team/team-content";
import { makeTeam } from "@/lib/team/team";
import { TEMPLATE_IDS, templateTeam } from "@/lib/team/templates/templates";
import { teamConfigOf } from "@/test/team-config-of";
import { sampleTeam } from "@/test/team-rule-table";
import { checkTeam, checkTeamModel } from "./check-team";
import { applyTeamFix, fixAllInTeam } from "./fix-team";

const SHORT_FORM = `team:
  name: permit-office
  communication_pattern: hub-and-spoke
  coordinator: front-desk
agents:
  - id: front-desk
    description: Routes each application by its floor area
    tools: [Read]
    triggers:
      - event: application_received
      - schedule: weekly_backlog
    handoff_rules:
      - condition: "site.area < 40"
        target: small-works
      - condition: "site.area > 40 AND site.area <= 900"
        target: planner
      - condition: "site.area >= 600"
        target: committee
    escalation:
      - condition: "a neighbour objects in writing"
        target: human
        channel: email
  - id: small-works
    description: Stamps small permits
    tools: [Read, Write]
    input_schema:
      application_id: string
    output_schema:
      decision: enum[grant, refuse]
  - id: planner
    tools: [Read]
  - id: end
    tools: [Write]
`;
const ASKS_FOR_PARTS = /-missing$/;
const TOKEN = ["ghp", "Zq8Lm3Vt7Rk2Xw9Pb4Nc6Hd1Jf5Gs0YuEaTo"].join("_");

describe("checking a team", () => {
  it("finds each fault of a short file once, on its line", () => {
    const faults = checkTeam(teamConfigOf(SHORT_FORM)).filter(
      ({ rule }) => !ASKS_FOR_PARTS.test(rule),
    );
    const lineOf = (rule: string) => faults.find((fault) => fault.rule === rule)?.start.line;
    expect(faults.map(({ rule }) => rule).sort()).toEqual([
      "condition-prose",
      "handoff-gap",
      "handoff-overlap",
      "schedule-cron",
      "unknown-target",
      "unreachable-member",
    ]);
    expect(["schedule-cron", "unknown-target", "unreachable-member"].map(lineOf)).toEqual([
      11, 18, 32,
    ]);
  });

  it.each(TEMPLATE_IDS.flatMap((id) => LANGUAGES.map((language) => [id, language] as const)))(
    "finds nothing in the %s template in %s, written down or not",
    (id, language) => {
      const team = templateTeam(id, language);
      expect(checkTeamModel(team)).toEqual([]);
      expect(checkTeam(createTeamContent(team, "team-config"))).toEqual([]);
      expect(checkTeam(createTeamContent(team, "muster"))).toEqual([]);
    },
  );

  it.each(["openclaw", "crewai", "claude-plugin"] as const)(
    "asks for nothing that %s has no place for",
    (format) => {
      const members = ["manager", "picker"].map((id) => ({
        id,
        prompt: "Look after the orchard.",
      }));
      const team = makeTeam({ coordinator: "manager", members });
      expect(checkTeamModel(team, { profiles: [format] })).toEqual([]);
      expect(checkTeamModel(team, { profiles: [format, "team-config"] })).not.toEqual([]);
    },
  );

  it("says one thing about an empty team", () => {
    expect(checkTeamModel(makeTeam())).toMatchObject([{ rule: "workers-missing" }]);
  });

  it("says only that a team is too large", () => {
    const team = makeTeam({ members: Array.from({ length: 201 }, () => ({})) });
    expect(checkTeamModel(team)).toMatchObject([{ rule: "member-limit" }]);
  });

  it("follows the settings", () => {
    const team = sampleTeam({ scenarios: [], picker: { prompt: "" } });
    const settings = {
      "scenarios-missing": "error",
      "member-prompt-missing": "off",
      "condition-prose": "off",
    } as const;
    expect(checkTeamModel(team, { settings })).toMatchObject([
      { rule: "scenarios-missing", severity: "error", field: "scenarios" },
    ]);
  });

  it("finds a secret in any file, even of an unreadable team, and never repeats it", () => {
    const content = teamConfigOf("agents: [", { "agents/desk/prompt.md": `Hello.\nUse ${TOKEN}.` });
    expect(checkTeam(content).at(-1)).toMatchObject({
      rule: "secret",
      file: "agents/desk/prompt.md",
      start: { line: 2, column: 5 },
    });
    const findings = checkTeamModel(sampleTeam({ picker: { handoffs: [{ target: TOKEN }] } }));
    expect(JSON.stringify(findings)).not.toContain(TOKEN);
  });

  it("finds a secret in a part that the files cannot hold", () => {
    const team = sampleTeam({ scenarios: [{ id: "keyed", input: { key: TOKEN } }] });
    const secrets = checkTeam(createTeamContent(team, "openclaw")).filter(
      ({ rule }) => rule === "secret",
    );
    expect(secrets).toMatchObject([{ field: "scenarios.0.input.key" }]);
  });
});

describe("fixing a team", () => {
  it("applies the safe fixes, and leaves every other line alone", () => {
    const slipped = SHORT_FORM.replace("target: planner", "target: Planner").replace(
      "target: small-works",
      "target: small_works",
    );
    expect(fixAllInTeam(teamConfigOf(slipped)).files.map(({ text }) => text)).toEqual([SHORT_FORM]);
  });

  it("gives the same content back when nothing is safe to fix", () => {
    const content = teamConfigOf(SHORT_FORM);
    expect(fixAllInTeam(content)).toBe(content);
  });

  it("renames a member wherever it is named", () => {
    const content = teamConfigOf(
      SHORT_FORM.replaceAll("front-desk", "Front_Desk").replaceAll("planner", "Planner"),
    );
    const renamed = checkTeam(content)
      .flatMap(({ rule, fix }) => (rule === "member-id-format" && fix ? [fix] : []))
      .reduce(applyTeamFix, content);
    expect(readTeam(renamed).team).toEqual(readTeam(teamConfigOf(SHORT_FORM)).team);
  });
});
