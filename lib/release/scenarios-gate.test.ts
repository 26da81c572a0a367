import { describe, expect, it } from "vitest";
import { createTeamContent } from "@/lib/formats/team/team-content";
import { withConfirmedScenarios } from "@/lib/team/dry-run/confirm";
import { generateScenarios } from "@/lib/team/dry-run/generate-scenarios";
import { makeTeam, type Team } from "@/lib/team/team";
import { applyChanges } from "@/lib/team/team-path";
import { parcelTeam } from "@/test/dry-run";
import { scenariosGate } from "./scenarios-gate";

const gate = (team: Team) => scenariosGate({ content: createTeamContent(team, "muster") });
const confirmed = withConfirmedScenarios(parcelTeam());

describe("the scenarios gate", () => {
  it.each(["muster", "team-config"] as const)("passes, stating its coverage, in %s", (format) => {
    expect(scenariosGate({ content: createTeamContent(confirmed, format) })).toMatchObject({
      status: "pass",
      summary:
        "3 of 3 scenarios passed. The confirmed ones cover 2 of 2 handoffs and 0 of 0 escalations.",
    });
  });

  it("fails when a threshold moves, and says how", () => {
    const path = ["members", 0, "handoffs", 0, "condition"];
    const { status, findings } = gate(applyChanges(confirmed, [{ path, value: "parcel.kg < 6" }]));
    expect(status).toBe("fail");
    expect(findings.map(({ message }) => message)).toEqual([
      expect.stringContaining("now goes from `desk` to `bike`, and was expected at `van`"),
    ]);
    expect(findings[0]?.line).toBeGreaterThan(1);
  });

  it("fails until a scenario is confirmed", () => {
    const unconfirmed = { ...parcelTeam(), scenarios: generateScenarios(parcelTeam()) };
    expect([gate(parcelTeam()).status, gate(unconfirmed).status]).toEqual(["fail", "fail"]);
  });

  it("does not apply to a team with nothing to route", () => {
    const alone = makeTeam({ name: "Alone", members: [{ id: "only" }] });
    expect(gate(alone).status).toBe("not_applicable");
    expect(gate(withConfirmedScenarios(alone)).status).toBe("not_applicable");
  });
});
