import { describe, expect, it } from "vitest";
import { parcelTeam } from "@/test/dry-run";
import { scenarioSchema } from "../scenario";
import { confirmScenario, withConfirmedScenarios } from "./confirm";
import { runScenarios } from "./run-scenarios";

const weighing = (kg: number) => scenarioSchema.parse({ id: `${kg}`, input: { parcel: { kg } } });
const sorting = (bike: string, van: string) =>
  parcelTeam({
    handoffs: [
      { condition: `parcel.kg ${bike}`, target: "bike" },
      { condition: `parcel.kg ${van}`, target: "van" },
    ],
  });

describe("a confirmed scenario", () => {
  it.each([
    [
      5,
      sorting("<= 5", "> 5"),
      "`parcel.kg` is 5, so the work now goes from `desk` to `bike`, and was expected at `van`.",
    ],
    [
      5,
      sorting("< 5", "> 5"),
      "The work now stops at `desk`, and was expected at `van`. `parcel.kg` is 5, so no handoff of `desk` takes the work.",
    ],
    [
      4,
      sorting("< 5", ">= 4"),
      "The route is the same, but the handoff `desk → van` now applies as well.",
    ],
    [
      5,
      parcelTeam({ escalations: [{ condition: "parcel.kg > 4" }] }),
      "The work now escalates to `human`, and was expected to escalate to nobody.",
    ],
  ])("says how it differs (%#)", (kg, changed, difference) => {
    const confirmed = confirmScenario(parcelTeam(), weighing(kg));
    expect(runScenarios(parcelTeam(), [confirmed]).results[0]?.passed).toBe(true);
    expect(runScenarios(changed, [confirmed]).results).toMatchObject([
      { passed: false, difference },
    ]);
  });

  it("keeps its expectation when others are confirmed", () => {
    const { scenarios } = withConfirmedScenarios(parcelTeam());
    const again = withConfirmedScenarios({ ...sorting("<= 5", "> 5"), scenarios });
    expect(again.scenarios.slice(0, scenarios.length)).toEqual(scenarios);
  });
});

describe("an unconfirmed scenario", () => {
  it("fails only where the team is at fault", () => {
    const aborting = scenarioSchema.parse({ faults: [{ member: "desk" }] });
    const scenarios = [weighing(4), weighing(5), scenarioSchema.parse({}), aborting];
    const { results } = runScenarios(sorting("< 5", "> 5"), scenarios);
    expect(results.map(({ run, passed }) => [run.outcome, passed])).toEqual([
      ["completed", true],
      ["unrouted", false],
      ["waiting", true],
      ["aborted", true],
    ]);
  });
});

describe("coverage", () => {
  it("counts rules, and lists those that no run used", () => {
    const team = parcelTeam({ escalations: [{ condition: "parcel.kg > 0" }] });
    expect(runScenarios(team, [weighing(1), weighing(2)]).coverage).toEqual({
      handoffs: { covered: 1, total: 2 },
      escalations: { covered: 1, total: 1 },
      uncovered: [{ member: "desk", list: "handoffs", index: 1 }],
    });
  });
});
