import { expect, it } from "vitest";
import { TEAM_FORMAT_IDS, type TeamFormatId } from "@/lib/formats/format-id";
import { createTeamContent, teamContentOf } from "@/lib/formats/team/team-content";
import { confirmScenario, withConfirmedScenarios } from "@/lib/team/dry-run/confirm";
import { removeMember, renameMember } from "@/lib/team/edit-members";
import type { Team } from "@/lib/team/team";
import { headlines } from "@/test/consequences";
import { deskTeam, sourceFiles } from "@/test/desk-team";

const told = (before: Team | null, after: Team, format: TeamFormatId = "muster") =>
  headlines(before && createTeamContent(before, format), createTeamContent(after, format));
const desk = withConfirmedScenarios(deskTeam());
const escalatingOver = (amount: number) =>
  deskTeam({ payer: { escalations: [{ condition: `refund.amount > ${amount}` }] } });

it("says nothing when only wording changes", () => {
  const reworded = deskTeam({ mission: "Answer within a day.", payer: { prompt: "Pay it." } });
  expect(told(deskTeam(), reworded)).toEqual([]);
});

it("describes a first version as a whole", () => {
  expect(told(null, desk)).toEqual(
    expect.arrayContaining([
      "warn: `payer`: gets `Write` and `Read`",
      "neutral: 3 members in the pattern `hub-and-spoke`",
      "good: Scenarios cover 3 of 3 handoffs and 1 of 1 escalation",
    ]),
  );
});

it.each(TEAM_FORMAT_IDS)("tells a member's new tool, kept as %s", (format) => {
  const after = deskTeam({ checker: { tools: { allow: ["Read", "Grep", "Bash"] } } });
  expect(told(deskTeam(), after, format)).toContain("warn: `checker`: gains `Bash`");
});

it("reads a plugin's members as Claude Code will", () => {
  const before = createTeamContent(deskTeam(), "claude-plugin");
  const [manifest, ...rest] = before.files;
  const slipped = rest.map((file) =>
    file.path.endsWith("payer.md")
      ? { ...file, text: file.text.replace(/^tools:/m, "allowed-tools:") }
      : file,
  );
  expect(headlines(before, { ...before, files: [manifest, ...slipped] })).toContain(
    "bad: `payer`: now inherits every tool",
  );
});

it("gives members to whom the same happens one line", () => {
  const after = deskTeam({ checker: { model: "opus" }, payer: { model: "opus" } });
  expect(told(deskTeam(), after)).toEqual(["neutral: `checker` and `payer`: runs on `opus`"]);
});

it("tells members that come and go, the pattern and pins", () => {
  const fewer = removeMember(deskTeam(), 2);
  expect(told(deskTeam(), fewer)).toContain("warn: Removes `payer`");
  expect(told(fewer, deskTeam())).toContain("neutral: Adds `payer`");
  expect(told(deskTeam(), deskTeam({ pattern: "pipeline" }))).toContain(
    "warn: The pattern is now `pipeline`",
  );
  const pinned = (version: number) => deskTeam({ payer: { library: { slug: "clerk", version } } });
  expect(told(pinned(1), pinned(2))).toEqual(["neutral: `payer` is now version 2 of `clerk`"]);
});

it("takes a renamed member for the same member, with the same routes", () => {
  expect(told(desk, renameMember(desk, 2, "cashier"))).toEqual([
    "neutral: `payer` is now called `cashier`",
  ]);
});

it("shows what changed even after the author confirmed the scenarios again", () => {
  const before = withConfirmedScenarios(escalatingOver(500));
  const after = { ...escalatingOver(900), scenarios: before.scenarios };
  const scenarios = after.scenarios.map((scenario) => confirmScenario(after, scenario));
  const silenced = "bad: When `refund.amount` is 501, `payer` no longer calls in `human`";
  expect(told(before, after).slice(0, 2)).toEqual([
    expect.stringMatching(/scenarios? fail/),
    silenced,
  ]);
  expect(told(before, { ...after, scenarios })).toEqual([
    silenced,
    expect.stringMatching(/^warn: Expects something else of \d confirmed scenario/),
    "warn: Scenarios cover 3 of 3 handoffs and 0 of 1 escalation",
  ]);
});

it("tells confirmed scenarios that were removed", () => {
  expect(told(desk, { ...desk, scenarios: desk.scenarios.slice(1) })).toContain(
    "warn: Removes 1 confirmed scenario",
  );
});

it("tells who may newly use shared data", () => {
  const ledger = (access: string[]) =>
    deskTeam({ resources: { dataStores: [{ name: "ledger", access }] } });
  expect(told(ledger(["payer"]), ledger([]))).toContain("warn: Opens shared data");
});

it("guesses nothing about a team that cannot be read", () => {
  const broken = teamContentOf(sourceFiles(["team.yaml", "team: [oops"]), "team-config");
  expect(headlines(createTeamContent(desk, "team-config"), broken)).toEqual([
    "bad: Cannot be read",
  ]);
});
