import { describe, expect, it } from "vitest";
import { sampleTeam, type TeamSample } from "@/test/team-rule-table";
import { summariseTeam } from "./summarise-team";

const summaryOf = (sample: TeamSample = {}) => summariseTeam(sampleTeam(sample));
const figures = {
  minutesNow: 30,
  minutesAutomated: 4,
  errorPercentNow: 8,
  errorPercentAutomated: 2,
};
const valuesOf = (discovery: TeamSample["discovery"]) =>
  summaryOf({ discovery }).impact.map(({ value }) => value);

describe("a team's summary", () => {
  it("lists each member's tools and whom it hands to", () => {
    const { roster } = summaryOf({
      picker: { tools: { deny: ["Bash"] } },
      packer: { tools: { allow: [] } },
    });
    expect(roster.map(({ tools, handsTo }) => [tools, handsTo])).toEqual([
      ["Read", ["picker"]],
      ["Every tool, except Bash", ["packer"]],
      ["None", []],
    ]);
  });

  it("has a coordinator with no handoffs hand to everyone", () => {
    const { roster } = summaryOf({ desk: { handoffs: [] }, picker: { handoffs: [] } });
    expect(roster[0]?.handsTo).toEqual(["picker", "packer"]);
  });

  it("tells workflows step by step, and who is called when", () => {
    const step = { member: "picker", action: "Pick", outputTo: "packer", timeoutSeconds: 60 };
    const summary = summaryOf({ workflows: [{ name: "Daily", steps: [step] }] });
    expect(summary.workflows).toEqual([
      { name: "Daily", steps: ["picker: Pick (to packer; at most 1 minute)"] },
    ]);
    expect(summary.escalations).toEqual([
      {
        member: "desk",
        condition: "the buyer complains",
        target: "human",
        person: "",
        channel: "slack",
        slaMinutes: null,
      },
    ]);
  });

  it("tells a step with no keyword, and no handover to its own member", () => {
    const steps = [
      { member: "picker", action: "Pick", inputFrom: "trigger", outputTo: "picker" },
      { member: "picker", action: "Count", inputFrom: "picker", outputTo: "shared_context" },
    ];
    expect(summaryOf({ workflows: [{ name: "Daily", steps }] }).workflows[0].steps).toEqual([
      "picker: Pick (from the trigger)",
      "picker: Count (to the shared context)",
    ]);
  });

  it("merges skills, and shows two sources as a conflict", () => {
    const labels = (source: string) => ({
      skills: [{ id: "labels", source, sourceType: "github" as const }],
    });
    const { skills } = summaryOf({
      desk: labels("a/b"),
      picker: labels("a/b"),
      packer: labels("c/d"),
    });
    expect(skills).toMatchObject([
      {
        id: "labels",
        members: ["desk", "picker", "packer"],
        sources: [
          { source: "a/b", members: ["desk", "picker"] },
          { source: "c/d", members: ["packer"] },
        ],
        conflict: true,
      },
    ]);
  });
});

describe("the estimated impact", () => {
  it("shows its arithmetic", () => {
    expect(summaryOf({ discovery: { volume: "120 a day", figures } }).impact).toEqual([
      {
        label: "Time now",
        value: "60 hours a day",
        arithmetic: "30 min × 120 a day ÷ 60 = 60 hours a day",
      },
      {
        label: "Time automated",
        value: "8 hours a day",
        arithmetic: "4 min × 120 a day ÷ 60 = 8 hours a day",
      },
      { label: "Error reduction", value: "75% fewer errors", arithmetic: "(8% − 2%) ÷ 8% = 75%" },
      {
        label: "Capacity",
        value: "7.5 times as many in the same time",
        arithmetic: "30 min ÷ 4 min = 7.5",
      },
    ]);
  });

  it("is blank wherever a figure was not given", () => {
    expect(valuesOf(null)).toEqual([null, null, null, null]);
    expect(valuesOf({ volume: "120 a day", figures: { minutesNow: 30 } })).toEqual([
      "60 hours a day",
      null,
      null,
      null,
    ]);
    expect(valuesOf({ volume: "now and then", figures }).slice(0, 2)).toEqual([null, null]);
  });

  it("never divides by nothing, and admits to more errors", () => {
    expect(valuesOf({ figures: { ...figures, minutesAutomated: 0, errorPercentNow: 0 } })).toEqual([
      null,
      null,
      null,
      null,
    ]);
    expect(valuesOf({ figures: { ...figures, errorPercentAutomated: 10 } })[2]).toBe(
      "25% more errors",
    );
  });

  it("is in the team's language", () => {
    const { impact } = summaryOf({ language: "zh", discovery: { volume: "每天120单", figures } });
    expect(impact[0]).toMatchObject({ label: "目前耗时", value: "每天 60 小时" });
  });
});
